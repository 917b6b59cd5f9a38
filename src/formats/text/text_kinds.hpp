// What the readers of text share. A text may hold something other than its extension says, and each
// test of that errs towards saying no.
#pragma once

#include "text/text.hpp"

namespace tilewright {

/// A text, and the name of its file.
struct FileText {
  std::string_view file;
  std::string_view text;

  /// "FILE:LINE:COLUMN" of the start of a part of the text.
  [[nodiscard]] std::string place(std::string_view part) const {
    return place_in(file, text, part.data() - text.data());
  }
};

enum class TextKind { level, model, table };

/// Spreadsheets and editors give the name .txt to tables too. Fails if it is JSON or XML.
TextKind kind_of_text(std::string_view bytes, std::string_view place);

/// Whether its rows are characters side by side, and would make no table of several columns.
bool is_level_text(std::string_view text);

}  // namespace tilewright

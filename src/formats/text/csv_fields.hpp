// The syntax of CSV: RFC 4180, with the separators and line ends that spreadsheets really write.
#pragma once

#include "text/text.hpp"

namespace tilewright {

class CsvReader {
 public:
  /// Finds the separator, or fails where that is ambiguous. Both texts must outlive the reader.
  CsvReader(std::string_view bytes, std::string_view file);

  /// Moves to the next line that is not empty, if there is one.
  bool next_row();
  /// How many line ends that passed: one, and one more for each empty line.
  [[nodiscard]] std::size_t lines_passed() const { return lines_passed_; }
  /// Whether the row has another field.
  [[nodiscard]] bool more_fields() const { return in_row_; }
  /// Without its quotes or the spaces round it. It is valid until the next call.
  std::string_view next_field();

  /// Where the last field, or a new row, starts.
  [[nodiscard]] std::size_t offset() const { return start_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string place(std::size_t at) const { return place_in(file_, text_, at); }

 private:
  std::string_view unquote();

  std::string_view text_;
  std::string_view file_;
  char separator_ = ',';
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  std::size_t lines_passed_ = 0;
  bool in_row_ = false;
  std::string unquoted_;
};

/// The text as one field, quoted where a reader of any separator needs that.
std::string csv_field(std::string_view text);

}  // namespace tilewright

// A table as it was laid out in its file, which samples and results are both made from.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// Blanks that end a row are undecided cells in a result, and mean nothing in a sample.
enum class Padding : bool { kept, dropped };

struct Table {
  Map map;
  std::string_view file;
  std::string_view text;
  /// The offset of each row in the text, counting through all the layers.
  std::vector<std::size_t> rows;
  /// Where there are no headings, the rows that empty lines set apart from the one before.
  std::vector<std::size_t> breaks;

  [[nodiscard]] std::string place_of_row(std::size_t row) const {
    return place_in(file, text, rows[row]);
  }
};

/// Both texts must outlive the table.
Table read_table(std::string_view bytes, std::string_view file, Padding padding);

}  // namespace tilewright

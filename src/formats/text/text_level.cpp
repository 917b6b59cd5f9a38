#include "formats/text/text_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "content/tile_names.hpp"
#include "text/glyphs.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

struct LevelRow {
  std::string_view text;
  std::size_t width = 0;  ///< in characters

  [[nodiscard]] bool is_blank() const { return trimmed(text).empty(); }
};

bool is_control(unsigned char byte) {
  return byte < ' ' || byte == 0x7f;
}

std::size_t widest(std::span<const LevelRow> rows) {
  return std::ranges::max(rows, {}, &LevelRow::width).width;
}

/// Of several that are as common, the greatest.
std::size_t commonest_width(std::span<const LevelRow> rows) {
  std::map<std::size_t, std::size_t, std::greater<>> counts;
  for (const LevelRow& row : rows) ++counts[row.width];
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

class LevelReader {
 public:
  LevelReader(std::string_view text, std::string_view file, LevelHints hints)
      : text_(text), file_(file), hints_(hints) {}

  Map read() {
    split_rows();
    if (hints_.is_sample) drop_stray_spaces();
    drop_last_blank_lines();
    const auto has_space = [](const LevelRow& row) {
      return row.text.find(' ') != std::string::npos;
    };
    if (!hints_.has_spaces && std::ranges::none_of(rows_, has_space)) {
      rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, &LevelRow::is_blank));
      require_one_width();
    }
    return cells();
  }

 private:
  void split_rows() {
    for (std::string_view rest = text_.substr(0, text_.find_last_not_of("\r\n") + 1);
         !rest.empty();) {
      const std::string_view line = take_line(rest);
      require_printable(line);
      require_within_limit(rows_.size() + 1);
      rows_.push_back({line, glyphs(line).size()});
    }
    if (rows_.empty()) fail(file_, "the file is empty");
  }

  /// A margin on both sides is meant, and one at the right alone cannot even be seen.
  void drop_stray_spaces() {
    const auto starts_with_a_tile = [](const LevelRow& row) {
      return row.text.find_first_not_of(' ') == 0;
    };
    if (std::ranges::none_of(rows_, starts_with_a_tile)) return;
    std::size_t width = 0;
    for (const LevelRow& row : rows_) {
      const std::size_t spaces = row.text.size() - (row.text.find_last_not_of(' ') + 1);
      width = std::max(width, row.width - spaces);
    }
    for (LevelRow& row : rows_) {
      if (row.width <= width) continue;
      row = {row.text.substr(0, row.text.size() - (row.width - width)), width};
    }
  }

  /// One that is as wide as the level is a row of spaces.
  void drop_last_blank_lines() {
    const std::size_t width = widest(rows_);
    while (rows_.back().is_blank() && rows_.back().width < width) rows_.pop_back();
  }

  void require_printable(std::string_view line) const {
    const auto odd = std::ranges::find_if(line, is_control);
    if (odd == line.end()) return;
    if (*odd == '\t') {
      fail(place(&*odd), "a tab is no one cell of a level; use spaces, or name a table .tsv");
    }
    fail(place(&*odd), "the control character {:#04x} cannot be a cell of a level", +*odd);
  }

  void require_one_width() const {
    const std::size_t width = commonest_width(rows_);
    for (const LevelRow& row : rows_) {
      if (row.width == width) continue;
      fail(place(row.text.data()),
           "row {} has {} characters, but the level is {} wide; only a level that has spaces is "
           "padded with them",
           &row - rows_.data() + 1, row.width, width);
    }
  }

  void require_within_limit(std::uint64_t cells) const {
    if (cells <= hints_.most_cells) return;
    fail(file_, "the level is past the limit of {} cells", hints_.most_cells);
  }

  [[nodiscard]] Map cells() const {
    const std::size_t width = widest(rows_);
    require_within_limit(std::uint64_t{width} * rows_.size());
    Map map{.shape = {.size = {static_cast<int>(width), static_cast<int>(rows_.size()), 1, 1}}};
    map.cells.reserve(map.shape.cells());
    TileNames names;
    for (const LevelRow& row : rows_) {
      for (const std::string_view name : glyphs(row.text)) map.cells.push_back(names.number(name));
      if (row.width < width)
        map.cells.insert(map.cells.end(), width - row.width, names.number(" "));
    }
    map.tiles = names.names();
    return map;
  }

  [[nodiscard]] std::string place(const char* byte) const {
    return place_in(file_, text_, byte - text_.data());
  }

  std::string_view text_;
  std::string_view file_;
  LevelHints hints_;
  std::vector<LevelRow> rows_;
};

}  // namespace

Map decode_text_level(std::string_view bytes, std::string_view place, LevelHints hints) {
  const std::string text = composed(utf8_text(bytes, place));
  if (!hints.has_spaces && trimmed(text).empty()) fail(place, "the file is empty");
  return LevelReader(text, place, hints).read();
}

bool is_level_character(const std::string& name) {
  return std::ranges::none_of(name, is_control) && is_utf8(name) &&
         glyphs(name + name) == std::vector<std::string_view>{name, name};
}

void check_suits_text_level(const Shape& shape, std::span<const std::string> tiles,
                            std::string_view place) {
  if (shape.stride(2) != shape.cells()) {
    fail(place, "a level as text is flat, and this result is {}; write .json or .csv",
         shape.text());
  }
  if (const auto odd = std::ranges::find_if_not(tiles, is_level_character); odd != tiles.end()) {
    fail(place, "a level as text names tiles by characters, and '{}' is none; write .json or .csv",
         excerpt(*odd));
  }
}

void encode_text_level(const Map& map, const Sink& sink, std::string_view place) {
  check_suits_text_level(map.shape, map.tiles, place);
  std::vector<std::string> words{" ", std::ranges::count(map.tiles, "?") == 0 ? "?" : " "};
  words.insert(words.end(), map.tiles.begin(), map.tiles.end());
  std::string line;
  for (std::span rest(map.cells); !rest.empty(); rest = rest.subspan(map.shape.size[0])) {
    line.clear();
    for (const std::int32_t cell : rest.first(map.shape.size[0])) line += words[cell - Map::absent];
    sink(line += '\n');
  }
}

}  // namespace tilewright

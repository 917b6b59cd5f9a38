#include "formats/text/text_level.hpp"

#include <algorithm>
#include <map>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "content/tile_names.hpp"
#include "formats/text/text_kinds.hpp"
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

/// Of several that are as common, the greatest.
std::size_t commonest_width(std::span<const LevelRow> rows) {
  std::map<std::size_t, std::size_t, std::greater<>> counts;
  for (const LevelRow& row : rows) ++counts[row.width];
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

void require_within_limit(std::uint64_t cells, std::uint64_t most, std::string_view file) {
  if (cells > most) fail(file, "the level is past the limit of {} cells", most);
}

std::vector<LevelRow> split_rows(const FileText& level, std::uint64_t most_cells) {
  std::vector<LevelRow> rows;
  std::string_view rest = level.text.substr(0, level.text.find_last_not_of("\r\n") + 1);
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    if (const auto odd = std::ranges::find_if(line, is_control); odd != line.end()) {
      const std::string place = level.place({odd, line.end()});
      if (*odd == '\t')
        fail(place, "a tab is no one cell of a level; use spaces, or name a table .tsv");
      fail(place, "the control character {:#04x} cannot be a cell of a level", +*odd);
    }
    require_within_limit(rows.size() + 1, most_cells, level.file);
    rows.push_back({line, glyphs(line).size()});
  }
  return rows;
}

/// A margin on both sides is meant, and one at the right alone cannot even be seen.
void drop_stray_spaces(std::vector<LevelRow>& rows) {
  const auto starts_with_a_tile = [](const LevelRow& row) {
    return row.text.find_first_not_of(' ') == 0;
  };
  if (std::ranges::none_of(rows, starts_with_a_tile)) return;
  std::size_t width = 0;
  for (const LevelRow& row : rows) {
    const std::size_t spaces = row.text.size() - (row.text.find_last_not_of(' ') + 1);
    width = std::max(width, row.width - spaces);
  }
  for (LevelRow& row : rows) {
    if (row.width > width) row = {row.text.substr(0, row.text.size() - (row.width - width)), width};
  }
}

void require_one_width(const std::vector<LevelRow>& rows, const FileText& level) {
  const std::size_t width = commonest_width(rows);
  for (const LevelRow& row : rows) {
    if (row.width == width) continue;
    fail(level.place(row.text),
         "row {} has {} characters, but the level is {} wide; only a level that has spaces is "
         "padded with them",
         &row - rows.data() + 1, row.width, width);
  }
}

Map padded_map(const std::vector<LevelRow>& rows, std::size_t width) {
  Map map{.shape = {.size = {static_cast<int>(width), static_cast<int>(rows.size()), 1, 1}}};
  map.cells.reserve(map.shape.cells());
  TileNames names;
  for (const LevelRow& row : rows) {
    for (const std::string_view name : glyphs(row.text)) map.cells.push_back(names.number(name));
    if (row.width < width) map.cells.insert(map.cells.end(), width - row.width, names.number(" "));
  }
  map.tiles = names.names();
  return map;
}

}  // namespace

Map decode_text_level(std::string_view bytes, std::string_view place, LevelHints hints) {
  const std::string text = composed(utf8_text(bytes, place));
  const FileText level{place, text};
  if (!hints.has_spaces && trimmed(level.text).empty()) fail(place, "the file is empty");
  std::vector<LevelRow> rows = split_rows(level, hints.most_cells);
  if (rows.empty()) fail(place, "the file is empty");
  if (hints.is_sample) drop_stray_spaces(rows);
  // A blank line at the end is a row of spaces only if it is as wide as the level.
  const std::size_t width = std::ranges::max(rows, {}, &LevelRow::width).width;
  while (rows.back().is_blank() && rows.back().width < width) rows.pop_back();
  const auto has_space = [](const LevelRow& row) {
    return row.text.find(' ') != std::string::npos;
  };
  if (!hints.has_spaces && std::ranges::none_of(rows, has_space)) {
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, &LevelRow::is_blank));
    require_one_width(rows, level);
  }
  require_within_limit(std::uint64_t{width} * rows.size(), hints.most_cells, place);
  return padded_map(rows, width);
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

void encode_text_level(const Map& map, const Sink& sink) {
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

// What makes a table a sample, and the slips that would otherwise be learnt in silence.
#include <algorithm>
#include <map>
#include <utility>

#include "base/fail.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/csv_table.hpp"
#include "formats/text/text_kinds.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// Fails on any other blank.
void drop_blank_columns(Table& table, std::string_view place, std::vector<std::string>& warnings) {
  Map& map = table.map;
  const std::size_t width = map.shape.size[0];
  std::vector<bool> used(width);
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    if (map.cells[cell] != Map::undecided) used[cell % width] = true;
  }
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    if (map.cells[cell] == Map::undecided && used[cell % width]) {
      fail(table.place_of_row(cell / width),
           "field {} of this row is blank; a sample names a tile in every cell, with no title or "
           "notes",
           cell % width + 1);
    }
  }
  const auto gap = std::find(std::find(used.begin(), used.end(), true), used.end(), false);
  if (gap != used.end()) {
    warnings.push_back(fmt::format(
        "{}: column {} is blank, and the columns beside it are learnt as neighbours; give "
        "separate maps in separate files",
        place, gap - used.begin() + 1));
  }
  std::erase(map.cells, Map::undecided);
  map.shape.size[0] = static_cast<int>(std::count(used.begin(), used.end(), true));
}

void note_empty_lines(const Table& table, std::vector<std::string>& warnings) {
  if (table.breaks.empty()) return;
  const Shape& shape = table.map.shape;
  if (shape.size[2] == 2) {
    fail(table.place_of_row(table.breaks.front()),
         "the empty line above may part two layers; head them z=0 and z=1, or delete the line if "
         "the map is flat");
  }
  warnings.push_back(fmt::format(
      "{}: {}", table.place_of_row(table.breaks.front()),
      shape.dims > 2
          ? fmt::format("the blocks between empty lines are read as {} layers, the lowest first; "
                        "delete those lines if the map is flat",
                        shape.size[2])
          : "the blocks between empty lines differ in height, so they are joined into one flat map "
            "and are not layers"));
}

/// A first row or column of names that occur nowhere else, in a table whose other names recur.
void note_headers(const Map& map, std::string_view place, std::vector<std::string>& warnings) {
  constexpr int shortest_header = 3;
  if (map.shape.dims != 2) return;
  std::vector<std::size_t> counts(map.tiles.size());
  for (const std::int32_t cell : map.cells) {
    if (cell >= 0) ++counts[cell];
  }
  for (const int axis : {0, 1}) {
    const std::size_t length = map.shape.size[axis];
    std::size_t lone = 0;
    for (std::size_t at = 0; at < length; ++at) {
      const std::int32_t cell = map.cells[at * map.shape.stride(axis)];
      if (cell >= 0 && counts[cell] == 1) ++lone;
    }
    if (length < shortest_header || lone < length) continue;
    if (2 * (map.tiles.size() - length) >= map.cells.size() - length) continue;
    warnings.push_back(fmt::format(
        "{}: the names in the first {}, from '{}' on, occur nowhere else, and are learnt as tiles; "
        "delete it if it is a header",
        place, axis == 0 ? "row" : "column", excerpt(map.tiles.front())));
  }
}

void check_names(const Map& map, std::string_view place) {
  const auto has_gaps = [](const std::string& name) {
    return name.find_first_of(" |") != std::string::npos;
  };
  if (map.shape.size[0] == 1 && std::ranges::all_of(map.tiles, has_gaps)) {
    fail(place, "the table has only one column; separate fields with commas, semicolons or tabs");
  }
  // Short codes such as "a" and "A" may well differ on purpose.
  constexpr std::size_t shortest_word = 3;
  std::map<std::string, std::string_view> spellings;
  for (const std::string& name : map.tiles) {
    const auto [known, is_new] = spellings.emplace(lower_case(name), name);
    if (!is_new && name.size() >= shortest_word) {
      fail(place, "'{}' and '{}' differ only in letter case; spell them alike, or rename one",
           excerpt(known->second), excerpt(name));
    }
  }
}

}  // namespace

CsvSample decode_csv_sample(std::string_view bytes, std::string_view place) {
  if (is_level_text(utf8_text(bytes, place))) {
    fail(place,
         "this looks like a level as text, with a character for each cell, so name it .txt; as a "
         "table it has only one column, or rows that differ in length (to keep it one, start it "
         "with the line sep=,)");
  }
  Table table = read_table(bytes, place, Padding::dropped);
  std::vector<std::string> warnings;
  drop_blank_columns(table, place, warnings);
  check_names(table.map, place);
  note_empty_lines(table, warnings);
  note_headers(table.map, place, warnings);
  return {std::move(table.map), std::move(warnings)};
}

}  // namespace tilewright

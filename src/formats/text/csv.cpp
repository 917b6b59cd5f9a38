#include "formats/text/csv.hpp"

#include <cmath>
#include <map>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/tile_names.hpp"
#include "formats/text/cell_text.hpp"
#include "formats/text/csv_fields.hpp"
#include "formats/text/text_kinds.hpp"

namespace tilewright {
namespace {

/// What spreadsheets and data frames read as "no value".
constexpr std::string_view absent_field = "#N/A";

bool is_heading(std::string_view field) {
  return field.starts_with("z=") || field.starts_with("Z=");
}

std::string layer_heading(int dims, int z, int w) {
  return dims == max_dims ? fmt::format("z={} w={}", z, w) : fmt::format("z={}", z);
}

/// Programs that keep numbers as floating point write 2 as "2.0" or "2.0e+00".
std::optional<std::string> whole_number(std::string_view field) {
  if (field.empty() || field.back() < '0' || field.back() > '9') return std::nullopt;
  if (field.find_first_of(".+", 1) == std::string_view::npos) return std::nullopt;
  const std::optional<double> number = parse_number(field);
  if (!number || *number != std::trunc(*number) || std::abs(*number) > 0x1p53) return std::nullopt;
  return std::to_string(std::llround(*number));
}

/// Whether the name would be read as something else: by us, or by a spreadsheet as a formula. Such
/// a name is written after an apostrophe. Apostrophes of its own are looked past, so that reading
/// can always undo this.
bool needs_guard(std::string_view name) {
  name.remove_prefix(std::min(name.find_first_not_of("' \t\r\n"), name.size()));
  if (name == absent_field || is_heading(name) || whole_number(name)) return true;
  return name.size() > 1 && std::string_view("=+-@").find(name[0]) != std::string_view::npos &&
         !parse_integer<std::int64_t>(name);
}

/// Blanks that end a row are undecided cells in a result, and mean nothing in a sample.
enum class Padding : bool { kept, dropped };

/// A table as it was laid out in its file, which samples and results are both made from.
struct Table {
  Map map;
  FileText source;
  /// The offset of each row in the text, counting through all the layers.
  std::vector<std::size_t> rows;
  /// Where there are no headings, the rows that empty lines set apart from the one before.
  std::vector<std::size_t> breaks;

  [[nodiscard]] std::string place_of_row(std::size_t row) const {
    return source.place(source.text.substr(rows[row]));
  }
};

class TableReader {
 public:
  TableReader(std::string_view bytes, std::string_view file) : csv_(bytes, file), file_(file) {}

  Table read(Padding padding) && {
    while (csv_.next_row()) read_row(padding);
    if (cells_.empty()) fail(file_, "the file is empty");
    std::vector<std::size_t> breaks =
        headings_.empty() ? find_breaks() : std::vector<std::size_t>();
    Map map{headings_.empty() ? shape_of_blocks(breaks) : shape_under_headings(), names_.names(),
            std::move(cells_)};
    return {std::move(map), {file_, csv_.text()}, std::move(rows_), std::move(breaks)};
  }

 private:
  struct Heading {
    std::string text;
    std::size_t offset;
    std::size_t first_row;
  };

  void read_row(Padding padding) {
    const std::size_t offset = csv_.offset();
    const std::size_t start = cells_.size();
    lines_passed_ += csv_.lines_passed();
    const std::string_view first = csv_.next_field();
    if (is_heading(first)) return read_heading(first, offset);
    add_cell(first);
    while (csv_.more_fields()) add_cell(csv_.next_field());

    while (padding == Padding::dropped && cells_.size() > start &&
           cells_.back() == Map::undecided) {
      cells_.pop_back();
    }
    const std::size_t width = cells_.size() - start;
    if (width == 0) return;
    if (rows_.empty()) width_ = width;
    if (width != width_) {
      fail(csv_.place(offset),
           "rows differ in length: this one is {} wide, and the first is {}; the table must hold "
           "only tile names, with no title or notes",
           width, width_);
    }
    if (!rows_.empty()) steps_.push_back(lines_passed_);
    lines_passed_ = 0;
    rows_.push_back(offset);
  }

  void add_cell(std::string_view field) {
    if (cells_.size() == limits::cells) {
      fail(file_, "the table is past the limit of {} cells", limits::cells);
    }
    if (field.empty()) return cells_.push_back(Map::undecided);
    if (field == absent_field) return cells_.push_back(Map::absent);
    if (field.starts_with('\'') && needs_guard(field)) {
      cells_.push_back(names_.number(field.substr(1)));
    } else {
      const std::optional<std::string> number = whole_number(field);
      cells_.push_back(names_.number(number ? *number : field));
    }
    if (names_.names().size() > limits::tiles) {
      fail(csv_.place(csv_.offset()), "the different names are past the limit of {}",
           limits::tiles);
    }
  }

  void read_heading(std::string_view text, std::size_t offset) {
    if (headings_.empty() && !rows_.empty()) {
      fail(csv_.place(rows_.front()), "this row comes before the heading of the first layer");
    }
    headings_.push_back({lower_case(text), offset, rows_.size()});
    while (csv_.more_fields()) {
      if (!csv_.next_field().empty()) {
        fail(csv_.place(offset), "a layer's heading must be alone in its row");
      }
    }
  }

  /// Some programs put an empty line after every row, so only a wider gap than the least counts.
  [[nodiscard]] std::vector<std::size_t> find_breaks() const {
    std::vector<std::size_t> breaks;
    const auto least = std::ranges::min_element(steps_);
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      if (steps_[row - 1] > *least) breaks.push_back(row);
    }
    return breaks;
  }

  [[nodiscard]] Shape flat_shape() const {
    return {.size = {static_cast<int>(width_), static_cast<int>(rows_.size()), 1, 1}};
  }

  /// Blocks of one height are layers.
  [[nodiscard]] Shape shape_of_blocks(const std::vector<std::size_t>& breaks) const {
    const std::size_t layers = breaks.size() + 1;
    for (std::size_t layer = 1; layer < layers; ++layer) {
      if (breaks[layer - 1] * layers != layer * rows_.size()) return flat_shape();
    }
    if (layers == 1) return flat_shape();
    return {.dims = 3,
            .size = {static_cast<int>(width_), static_cast<int>(breaks.front()),
                     static_cast<int>(layers), 1}};
  }

  [[nodiscard]] Shape shape_under_headings() const {
    Shape shape = flat_shape();
    const int layers = static_cast<int>(headings_.size());
    const auto restarts = [](const Heading& heading) { return heading.text.starts_with("z=0 "); };
    const auto second_slice = std::find_if(headings_.begin() + 1, headings_.end(), restarts);
    const int depth = static_cast<int>(second_slice - headings_.begin());
    shape.dims = restarts(headings_.front()) ? max_dims : 3;
    shape.size = {shape.size[0], rows_in(0), depth, layers / depth};
    for (int layer = 0; layer < layers; ++layer) {
      const Heading& heading = headings_[layer];
      const std::string wanted = layer_heading(shape.dims, layer % depth, layer / depth);
      if (heading.text != wanted) {
        fail(csv_.place(heading.offset), "expected the heading '{}', not '{}'", wanted,
             excerpt(heading.text));
      }
      if (rows_in(layer) != rows_in(0)) {
        fail(csv_.place(heading.offset), "this layer has {} rows, but the first has {}",
             rows_in(layer), rows_in(0));
      }
    }
    if (layers % depth != 0) {
      fail(file_, "the layer '{}' is missing",
           layer_heading(shape.dims, layers % depth, layers / depth));
    }
    return shape;
  }

  [[nodiscard]] int rows_in(std::size_t layer) const {
    const bool last = layer + 1 == headings_.size();
    return static_cast<int>((last ? rows_.size() : headings_[layer + 1].first_row) -
                            headings_[layer].first_row);
  }

  CsvReader csv_;
  std::string_view file_;
  TileNames names_;
  std::vector<std::int32_t> cells_;
  std::size_t width_ = 0;
  std::vector<std::size_t> rows_;   ///< the offset of each in the text
  std::vector<std::size_t> steps_;  ///< in lines, from each row to the next
  std::size_t lines_passed_ = 0;    ///< since the last row
  std::vector<Heading> headings_;
};

// What makes a table a sample, and the slips that would otherwise be learnt in silence.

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

Map decode_csv(std::string_view bytes, std::string_view place) {
  return TableReader(bytes, place).read(Padding::kept).map;
}

Map decode_csv_sample(std::string_view bytes, std::string_view place,
                      std::vector<std::string>& warnings) {
  if (is_level_text(utf8_text(bytes, place))) {
    fail(place,
         "this looks like a level as text, with a character for each cell, so name it .txt; as a "
         "table it has only one column, or rows that differ in length (to keep it one, start it "
         "with the line sep=,)");
  }
  Table table = TableReader(bytes, place).read(Padding::dropped);
  drop_blank_columns(table, place, warnings);
  check_names(table.map, place);
  note_empty_lines(table, warnings);
  note_headers(table.map, place, warnings);
  return std::move(table.map);
}

void encode_csv(const Map& map, const Sink& sink) {
  const Shape& shape = map.shape;
  const std::size_t width = shape.size[0];
  // A blank that is alone in its row is quoted, or it would be skipped as an empty line.
  std::vector<std::string> fields{std::string(absent_field), width == 1 ? csv_field("") : ""};
  for (const std::string& name : map.tiles) {
    fields.push_back(csv_field(needs_guard(name) ? fmt::format("'{}", name) : name));
  }
  CellText text(sink, fields, ',');
  for (std::size_t start = 0; start < map.cells.size(); start += width) {
    if (const Point at = shape.point(start); shape.dims > 2 && at[1] == 0) {
      // Every row has as many fields, as RFC 4180 asks.
      text.put(layer_heading(shape.dims, at[2], at[3]) + std::string(width - 1, ',') + '\n');
    }
    text.row({&map.cells[start], width}, "\n");
  }
  text.flush();
}

}  // namespace tilewright

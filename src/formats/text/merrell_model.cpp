#include "formats/text/merrell_model.hpp"

#include <fmt/format.h>

#include "base/fail.hpp"
#include "base/shape.hpp"
#include "content/tile_names.hpp"
#include "formats/text/cell_text.hpp"
#include "formats/text/text_kinds.hpp"

namespace tilewright {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Calls `visit(point)` in the order of the file: w outermost, then z, then x, and y fastest.
template <typename Visit>
void in_file_order(const Shape& shape, Visit visit) {
  const Shape swapped{.size = {shape.size[1], shape.size[0], shape.size[2], shape.size[3]}};
  for_each_point(swapped, [&](const Point& at) { visit(Point{at[1], at[0], at[2], at[3]}); });
}

/// The numbers on a line, or none if it holds anything else. One too large is cut down.
std::vector<std::int64_t> numbers_on(std::string_view line) {
  std::vector<std::int64_t> numbers;
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const bool digits = word.find_first_not_of("0123456789") == std::string_view::npos;
    if (!digits && !parse_integer<std::int64_t>(word)) return {};
    numbers.push_back(parse_integer<std::int64_t>(word).value_or(INT64_MAX));
  }
  return numbers;
}

/// The size is on the fourth line, after three of text. Taking the first line of numbers also finds
/// it where that text was edited.
Shape take_size(std::string_view& rest, const FileText& text) {
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    const std::vector<std::int64_t> sizes = numbers_on(line);
    if (sizes.size() == 3 || sizes.size() == max_dims) return Shape::of(sizes, text.place(line));
    if (sizes.empty()) continue;
    fail(text.place(line),
         "expected the size X Y Z, not '{}'; numbers with spaces between them are read as a "
         "model in Merrell's format, and not as a level",
         excerpt(line));
  }
  fail(text.file, "not a model in Merrell's format: no line gives the size as X Y Z");
}

Map take_labels(std::string_view& rest, const FileText& text, const Shape& shape) {
  TileNames names;
  std::vector<std::int32_t> listed;
  while (listed.size() < shape.cells()) {
    const std::string_view word = take_word(rest);
    if (word.empty() || word == "<Objects>") {
      fail(text.place(word), "the labels end after {}, but the size {} needs {}", listed.size(),
           shape.text(), shape.cells());
    }
    const auto label = parse_integer<int>(word);
    if (!label || *label < Map::absent) {
      fail(text.place(word), "expected a label, a whole number from 0, not '{}'", excerpt(word));
    }
    listed.push_back(*label < 0 ? *label : names.number(std::to_string(*label)));
  }
  Map map{shape, names.names(), std::vector<std::int32_t>(listed.size())};
  auto next = listed.begin();
  in_file_order(shape, [&](const Point& at) { map.cells[shape.index(at)] = *next++; });
  return map;
}

}  // namespace

bool is_merrell_model(std::string_view text) {
  for (const std::string_view mark : {"z extents", "Made by Tilewright", "<Objects>"}) {
    if (text.find(mark) != std::string_view::npos) return true;
  }
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  while (!text.empty()) {
    const std::size_t numbers = numbers_on(take_line(text)).size();
    if (numbers == 0) continue;
    // A row of digits is one number, where a size is several and has labels after it.
    const std::string_view next = take_word(text);
    return numbers > 1 && (next.empty() || !numbers_on(next).empty());
  }
  return false;
}

MerrellModel decode_merrell_model(std::string_view text, std::string_view place) {
  // The lines of text at the top may be in any encoding that has no zero bytes.
  if (text.starts_with(byte_order_mark) || text.find('\0') != std::string_view::npos) {
    text = utf8_text(text, place);
  }
  if (trimmed(text).empty()) fail(place, "the file is empty");
  const FileText file{place, text};
  const Shape shape = take_size(text, file);
  MerrellModel model{take_labels(text, file, shape)};
  std::string_view tail = trimmed(text);
  if (std::string_view words = tail; parse_integer<int>(take_word(words))) {
    fail(file.place(tail), "there are more labels than the {} that the size {} needs",
         shape.cells(), shape.text());
  }
  while (!tail.empty()) model.objects.append(take_line(tail)).push_back('\n');
  return model;
}

bool is_merrell_label(std::string_view name) {
  const auto number = parse_integer<int>(name);
  return number && *number >= 0 && std::to_string(*number) == name;
}

void check_suits_merrell_model(std::span<const std::string> tiles, std::string_view place) {
  if (const auto odd = std::ranges::find_if_not(tiles, is_merrell_label); odd != tiles.end()) {
    fail(place,
         "a .txt names all tiles by whole numbers or all by single characters, and '{}' is no "
         "number; write .json or .csv",
         *odd);
  }
}

void encode_merrell_model(const Map& map, std::string_view objects, const Sink& sink) {
  const Point& size = map.shape.size;
  const bool has_w = map.shape.dims == max_dims;
  sink(fmt::format("Made by Tilewright. Importers expect the size on line 4.\n\n{}\n{}\n\n",
                   has_w ? "X Y Z W" : "X Y Z",
                   fmt::join(std::span(size).first(has_w ? 4 : 3), " ")));

  std::vector<std::string> labels{std::to_string(Map::absent), std::to_string(Map::undecided)};
  for (const std::string& tile : map.tiles) labels.push_back(fmt::format("{:>2}", tile));
  CellText text(sink, labels, ' ');
  std::vector<std::int32_t> row;
  in_file_order(map.shape, [&](const Point& at) {
    row.push_back(map.cells[map.shape.index(at)]);
    if (at[1] + 1 < size[1]) return;
    text.row(row, at[0] + 1 < size[0] ? "\n" : "\n\n");
    row.clear();
  });
  text.flush();
  sink(objects);
}

}  // namespace tilewright

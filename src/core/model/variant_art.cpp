#include "model/variant_art.hpp"

#include <utility>

#include "base/fail.hpp"

namespace tilewright {

Image variant_art(const CellShape& cell, const TileEntry& entry, const Point& part,
                  Orientation way) {
  if (entry.art.empty()) return {};
  if (entry.art.size() > 1) {
    const int number = Orientations(cell).number(way);
    if (std::cmp_less(number, entry.art.size())) return entry.art[number];
    fail(entry.place, "'{}' has no picture for its variant {}", entry.name, number);
  }
  const Image& whole = entry.art.front();
  if (!cell.is_square()) return whole;

  const Point& cells = entry.extent.size;
  if (whole.width % cells[0] != 0 || whole.height % cells[1] != 0) {
    fail(entry.place, "the picture of '{}' is {}x{}, which cannot be cut into {}x{} equal cells",
         entry.name, whole.width, whole.height, cells[0], cells[1]);
  }
  const int width = whole.width / cells[0];
  const int height = whole.height / cells[1];
  if (way.turns != 0 && width != height) {
    fail(entry.place, "'{}' turns, so {} must be square, not {}x{}", entry.name,
         entry.is_module() ? "each cell of its picture" : "its picture", width, height);
  }
  const Shape pixels{.size = {width, height, 1, 1}};
  Image art{width, height, std::vector<Colour>(pixels.cells())};
  for_each_point(pixels, [&](const Point& from) {
    const Point to = way.move_point(from, pixels.size);
    art.at(to[0], to[1]) = whole.at(part[0] * width + from[0], part[1] * height + from[1]);
  });
  return art;
}

}  // namespace tilewright

// A box of anything, and the two moves that give all eight of its orientations.
#pragma once

#include <cstdint>

#include "base/shape.hpp"

namespace tilewright::verify {

template <typename T>
struct Raster {
  Shape shape;
  std::vector<T> cells;

  const T& operator[](const Point& at) const { return cells[shape.index(at)]; }
  bool operator==(const Raster&) const = default;
};

/// A box of values, or of the numbers of windows.
using Numbers = Raster<std::uint32_t>;

template <typename T, typename CellAt>
Raster<T> raster_of(const Shape& shape, CellAt cell_at) {
  Raster<T> raster{shape, {}};
  raster.cells.reserve(shape.cells());
  for_each_point(shape, [&](const Point& at) { raster.cells.push_back(cell_at(at)); });
  return raster;
}

template <typename T>
Raster<T> mirrored(const Raster<T>& raster) {
  return raster_of<T>(raster.shape, [&](Point at) {
    at[0] = raster.shape.size[0] - 1 - at[0];
    return raster[at];
  });
}

/// A quarter turn anticlockwise. A line stays as it is.
template <typename T>
Raster<T> turned(const Raster<T>& raster) {
  if (raster.shape.dims == 1) return raster;
  Shape shape = raster.shape;
  std::swap(shape.size[0], shape.size[1]);
  return raster_of<T>(shape, [&](const Point& at) {
    return raster[{raster.shape.size[0] - 1 - at[1], at[0], at[2], at[3]}];
  });
}

/// Calls `visit(image, index)` for the first `symmetry` orientations, in Gumin's order. An
/// `isometric` mirror swaps x and y.
template <typename T, typename Visit>
void for_each_image(Raster<T> raster, int symmetry, bool isometric, Visit visit) {
  for (int index = 0; index < symmetry; ++index) {
    if (index % 2 == 1) {
      visit(isometric ? turned(mirrored(raster)) : mirrored(raster), index);
      continue;
    }
    if (index > 0) raster = turned(raster);
    visit(raster, index);
  }
}

}  // namespace tilewright::verify

// What makes a problem's results look like its samples.
#pragma once

#include <memory>

#include "base/shape.hpp"

namespace tilewright {

class Exemplar;

/// The place in an exemplar that a cell was copied from.
using Origin = std::uint32_t;
inline constexpr Origin no_origin = 0;

/// How far from a cell, along each axis, its surroundings are compared with an exemplar's.
constexpr Point neighbourhood_radii(int dims) {
  constexpr std::array<Point, max_dims> radii{{{7}, {7, 7}, {3, 3, 3}, {2, 2, 1, 1}}};
  return radii[dims - 1];
}

/// The shape with a margin that holds the neighbourhood of each of its cells.
constexpr Shape with_margin(Shape shape) {
  for (int axis = 0; axis < shape.dims; ++axis)
    shape.size[axis] += 2 * neighbourhood_radii(shape.dims)[axis];
  return shape;
}

struct Likeness {
  /// Null if tiles are simply drawn by their weights. Otherwise the problem is on a lattice.
  std::shared_ptr<const Exemplar> exemplar;
  /// From more new (0) to more faithful (100).
  int percent = 50;
  /// The size of the whole map. It is 0 along an axis without end.
  Point extent{};
  Axes wraps{};
  /// Along these axes a cell copies from about as far along its sample as it lies along the map.
  /// That keeps the ground low and the sky high.
  Axes aligned{};
  /// Where the problem's first cell lies in the whole map. Along an axis without end, only its
  /// remainder by the exemplar's period counts.
  Point corner{};
  /// For a part of a map, the origins of the cells in it and in its margin. May be empty.
  std::vector<Origin> context;
  /// What has been copied in a wider ring round such a part, so that it can add what that lacks.
  std::vector<Origin> nearby;
};

}  // namespace tilewright

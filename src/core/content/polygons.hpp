// Shapes that lie on no grid: what continuous model synthesis takes in 2D, and what it gives.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "content/figure.hpp"

namespace tilewright {

/// x runs right, y down and z up. In 2D, z is 0.
using Position = std::array<double, 3>;

/// One filled shape of a drawing. Its loops may cross, and run either way.
struct FilledPath {
  std::vector<std::vector<Position>> loops;
  bool even_odd = false;  ///< the fill rule; otherwise nonzero
  std::shared_ptr<const Finish> finish;
};

/// Later paths cover earlier ones.
using Drawing = std::vector<FilledPath>;

/// A flat face of one finish, which may have holes.
struct Polygon {
  std::uint32_t finish = 0;
  Position normal{0, 0, 1};  ///< outward
  /// The outline, clockwise from outside, and then the holes, anticlockwise.
  std::vector<std::vector<std::uint32_t>> loops;
  /// Only in 3D. They add no vertex.
  std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// The faces of closed solids, or in 2D the filled parts of a page.
struct Polygons {
  int dims = 3;
  Position size{};  ///< of the box that holds them, which starts at 0
  std::vector<Position> vertices;
  std::vector<Polygon> faces;
  std::vector<std::shared_ptr<const Finish>> finishes;
};

}  // namespace tilewright

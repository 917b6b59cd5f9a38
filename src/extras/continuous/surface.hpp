// An example as its file gave it, but welded, and scaled so that its diagonal is 1.
#pragma once

#include <string>
#include <string_view>

#include "content/polygons.hpp"
#include "continuous/space.hpp"

namespace tilewright::continuous {

inline constexpr std::size_t most_pieces = 100'000;  ///< triangles, or in 2D lines

struct Triangle {
  std::array<Index, 3> points{};
  Index finish = 0;
};

/// A side of a triangle, or part of one, or in 2D a line of a path.
struct Side {
  Index from = 0;
  Index to = 0;
  Index owner = 0;  ///< the triangle or the path
};

struct PathFill {
  Index finish = 0;
  bool even_odd = false;
};

/// In 2D y is turned to run upward, so that the last axis is always the one that does.
struct Surface {
  std::string name;
  int dims = 3;
  double unit = 1;       ///< in the file's units
  double tolerance = 0;  ///< what rounding may have moved a point by
  std::vector<Vec> points;
  std::vector<Triangle> triangles;
  std::vector<PathFill> paths;
  std::vector<Side> sides;  ///< in the order of their owners
  std::vector<std::shared_ptr<const Finish>> finishes;
};

/// Fails, naming an edge, unless the mesh is closed and wound one way.
Surface surface_of(const Figure& figure, std::string_view name);
Surface surface_of(const Drawing& drawing, std::string_view name);

}  // namespace tilewright::continuous

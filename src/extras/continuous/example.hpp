// An example whose planes have been found, and whose points lie on them exactly.
#pragma once

#include "continuous/surface.hpp"
#include "continuous/ties.hpp"

namespace tilewright::continuous {

/// The limits on families of planes. In 2D the sheet is not counted.
inline constexpr std::size_t most_families_2d = 32;
inline constexpr std::size_t most_families_3d = 16;
inline constexpr std::size_t most_planes = 400;

/// What lies in one plane.
struct Cover {
  Bounds reach;
  double area = 0;
  std::vector<Index> triangles;
};

struct Example {
  Surface surface;
  Frame frame;
  std::vector<Cover> covers;  ///< for each plane
  std::vector<Ties::Sheaf> sheaves;
  Index sheet = nowhere;   ///< the plane of a drawing
  Index ground = nowhere;  ///< the plane that it stands on, if that is wanted
};

/// Fails if the surface is past a limit.
Example example_of(Surface surface, bool ground);

}  // namespace tilewright::continuous

// Judges grown shapes by their vertices and faces alone.
#pragma once

#include <cstdint>
#include <string>

#include "content/polygons.hpp"

namespace tilewright {

struct PolygonCheck {
  std::uint64_t edges_checked = 0;
  /// The first that was found, or empty.
  std::string fault;
};

/// The shapes must be closed, lie in their box, and have at each vertex just the faces and edges
/// that some vertex of the example has.
PolygonCheck check_polygons(const Polygons& shapes, const Polygons& example);

}  // namespace tilewright

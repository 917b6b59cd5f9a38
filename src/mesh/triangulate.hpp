#pragma once

#include "content/polygons.hpp"

namespace tilewright {

/// Cuts a face into triangles that use all its vertices and no others. Its loops may touch each
/// other, and run straight through a vertex. Gives nothing if they cross.
std::vector<std::array<std::uint32_t, 3>> triangulate(const Polygon& face,
                                                      std::span<const Position> vertices);

}  // namespace tilewright

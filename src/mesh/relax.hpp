#pragma once

#include <vector>

#include "tilewright/grid.hpp"

namespace tilewright {

/// The vertices of a rough mesh, moved so that its quads are as near to squares of side 1 as they
/// can be. Those on the rim slide along it.
std::vector<Vertex> relaxed_vertices(const Mesh& mesh);

}  // namespace tilewright

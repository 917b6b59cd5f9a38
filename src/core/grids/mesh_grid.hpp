#pragma once

#include <cstdint>
#include <string_view>

#include "content/grid.hpp"

namespace tilewright {

/// Throws an InputError if a mesh of so many cells, in all its layers, is past the limit.
void check_mesh_size(std::uint64_t cells, std::string_view place);

/// Makes the faces of a manifold that is wound one way the grid's cells. Throws an InputError if
/// they differ in shape.
void lay_mesh(Mesh mesh, std::string_view place, Grid& grid);

}  // namespace tilewright

// Wavefront OBJ, as the cells of a grid.
#pragma once

#include <string_view>

#include "tilewright/grid.hpp"

namespace tilewright {

/// The file's triangles and quads in its own order, with y up turned into z up. Vertices at one
/// position are one vertex. The mesh is a manifold, wound one way, or the error says why not.
Mesh decode_obj(std::string_view bytes, std::string_view place);

}  // namespace tilewright

// Irregular grids of quads, after Oskar Stålberg's Townscaper: triangles are merged in random
// pairs, and every piece is cut into quads.
#pragma once

#include <cstdint>
#include <string_view>

#include "tilewright/grid.hpp"

namespace tilewright {

/// Exactly width * height quads that fill a rectangle of that size, numbered so that face
/// x + y * width lies near x,y. The mesh is `rough`. Throws an InputError, with `place` in it, if
/// there is too little room.
Mesh irregular_quads(int width, int height, std::uint64_t seed, std::string_view place = {});

}  // namespace tilewright

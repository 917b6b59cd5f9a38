#pragma once

#include <cstdint>

#include "model/model.hpp"
#include "solver/problem.hpp"

namespace tilewright {

/// Throws an InputError for what an endless world cannot keep.
void refuse_what_needs_an_end(const Content& content);

/// The recipe without end along x and y. It refuses the same.
Terrain build_terrain(const Content& content, const Model& model, std::uint64_t seed);

}  // namespace tilewright

#pragma once

#include "model/model.hpp"
#include "solver/terrain.hpp"

namespace tilewright {

struct Objection {
  std::string place;
  std::string cause;
};

/// The first thing in the recipe that an endless world cannot keep.
std::optional<Objection> objection_to_a_world(const Content& content);
/// Throws that as an InputError.
void refuse_what_needs_an_end(const Content& content);

/// The recipe without end along x and y. It refuses the same. The content and the model must
/// outlive it.
Terrain build_terrain(const Content& content, const Model& model, std::uint64_t seed);

}  // namespace tilewright

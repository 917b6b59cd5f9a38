// From a recipe's samples to what a search copies from.
#pragma once

#include <memory>

#include "model/model.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {

/// Of a recipe that has samples, on a lattice.
std::shared_ptr<const Exemplar> exemplar_of(const Content& content, const Model& model);

/// How the recipe asks for its exemplar to be copied.
Likeness likeness_of(const Content& content, std::shared_ptr<const Exemplar> exemplar);

}  // namespace tilewright

#pragma once

#include "model/model.hpp"
#include "solver/terrain.hpp"

namespace tilewright {

/// If a world can promise such a constraint, the steps along x and y that it speaks of.
std::optional<int> reach_in_a_world(const ConstraintEntry& entry);

/// Null if the content has no such constraint. It and the model must outlive the promises. Throws
/// an InputError for a network that cannot branch.
std::shared_ptr<const Promises> promises_of(const Content& content, const Model& model);

}  // namespace tilewright

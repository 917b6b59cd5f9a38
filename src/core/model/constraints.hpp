// From a recipe's constraints to the solver's.
#pragma once

#include "constraints/compile.hpp"
#include "model/model.hpp"

namespace tilewright {

/// The output as constraints see it.
std::shared_ptr<const constraints::Output> output_of(const Grid& grid, const Model& model);

/// Gives nothing for a pin or a border, which only restrict some cells.
constraints::Makers compile_constraint(const ConstraintEntry& entry, const Grid& grid,
                                       const Model& model,
                                       std::shared_ptr<const constraints::Output> output);

/// Adds what only steers choices: matching frequencies, and clustering.
void add_soft_constraints(const Content& content, const Model& model, Problem& problem);

}  // namespace tilewright

// From a recipe's constraints on the whole map to the solver's.
#pragma once

#include <memory>
#include <vector>

#include "constraints/constraints.hpp"
#include "model/model.hpp"

namespace tilewright {

/// The output as constraints see it. Those that only weigh choices need no `sites`.
constraints::SharedOutput output_of(const Grid& grid, const Model& model, bool with_sites);

/// Pins and borders need none, since they are restrictions.
std::vector<ConstraintMaker> guarantees_of(const ConstraintEntry& entry, const Grid& grid,
                                           const Model& model,
                                           const constraints::SharedOutput& output);

}  // namespace tilewright

// A hierarchy (Alaka and Bidarra, 2023): a map of groups, which is filled in with their tiles.
#pragma once

#include <vector>

#include "content/survey.hpp"
#include "model/restrictions.hpp"

namespace tilewright {

struct CoarsePlan {
  std::vector<Restriction> restrictions;
  /// Where groups may mix, these favour one at a time, so that they meet along a winding line.
  std::vector<Reweighting> reweightings;
};

/// `map` is the one that the recipe paints, or that its inner recipe gave.
CoarsePlan plan_coarse_map(const Content& content, const Model& model, const Map& map,
                           const Survey& survey);

}  // namespace tilewright

// The first half of healing: some solution that is close to the former map.
//
// Only the cells near the damage are opened, and more of them after each failure. Their wishes are
// granted from the outside in, so that whatever has to give way lies close to its cause.
#pragma once

#include <vector>

#include "search/preferences.hpp"
#include "search/stages.hpp"

namespace tilewright {

/// Each gives up before long, so ordinary stages must follow. The preferences must outlive them.
std::vector<Stage> mending_stages(const Prepared& prepared, const Preferences& preferences,
                                  const std::vector<Tactic>& rungs);

/// Whether the problem lets the wish's cell, taken alone, keep it.
bool is_grantable(const Problem& problem, const Preferences& preferences,
                  const Preferences::Wish& wish);

}  // namespace tilewright

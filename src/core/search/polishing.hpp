// The second half of healing: from one solution to others that break fewer wishes.
//
// It is a large neighbourhood search (Shaw, 1998). A window round a changed cell is opened, and
// searched by branch and bound. Windows grow until the work runs out, or until one is the whole map
// and has been searched to the end, which proves that no solution changes less.
#pragma once

#include <memory>

#include "search/preferences.hpp"
#include "search/search.hpp"
#include "search/strategy.hpp"

namespace tilewright {

/// Null if every broken wish is one that its own cell rules out. The first two arguments must
/// outlive the strategy, which always ends solved.
std::unique_ptr<Strategy> polish(const Prepared& prepared, const Preferences& preferences,
                                 const Strategy& solved, std::uint64_t seed);

}  // namespace tilewright

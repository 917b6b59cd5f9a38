// Draft, then mend. A map is solved without the constraints on its connections, and their menders
// then edit it until they hold (workshop.hpp). That is quick wherever the constraints leave some
// freedom, but proves nothing, so it takes turns with a portfolio (alternation.cpp).
#pragma once

#include "search/search.hpp"

namespace tilewright {

struct MendingPlan {
  const Prepared* prepared = nullptr;
  /// For the drafts.
  SearchOptions options;
  const Preferences* preferences = nullptr;
};

/// Whether a constraint of the problem is of no help in choosing tiles, and has to be mended.
bool needs_mending(const Problem& problem);
/// Whether the problem has a constraint that can be mended.
bool may_mend(const Problem& problem);

/// Makes one draft after another, with ever more patience. It gives up only if a draft does.
std::unique_ptr<Strategy> begin_mending(const MendingPlan& plan, std::uint64_t seed);

/// Mending comes first if it is needed. Otherwise it begins once the tactics have stalled, and a
/// seed that they solve quickly gives the cells that they alone would.
std::unique_ptr<Strategy> alternate_with_mending(const MendingPlan& plan,
                                                 std::vector<Tactic> tactics, std::uint64_t seed);

}  // namespace tilewright

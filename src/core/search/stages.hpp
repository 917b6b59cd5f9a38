// Which strategies a search tries, and in what order.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "search/search.hpp"
#include "search/strategy.hpp"

namespace tilewright {

/// Makes a strategy, or null if it turns out not to apply. Its own effort is added to the counts.
using Stage = std::function<std::unique_ptr<Strategy>(std::uint64_t seed, Counts&)>;

/// At least one applies. Throws an InputError for options that do not suit the problem,
/// or if no strategy would fit in memory.
std::vector<Stage> stages_for(const Prepared& prepared, const SearchOptions& options,
                              const Preferences* preferences = nullptr);

}  // namespace tilewright

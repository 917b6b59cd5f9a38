// Counts a problem's solutions, by a search that leaves none out.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "search/search.hpp"

namespace tilewright {

/// Calls `found` with the tiles of each solution, until it returns false. `go_on` is asked every
/// few milliseconds, with the work so far. Returns whether every solution was seen.
bool for_each_solution(const Prepared& prepared,
                       const std::function<bool(std::span<const Tile>)>& found,
                       const std::function<bool(std::uint64_t work)>& go_on);

}  // namespace tilewright

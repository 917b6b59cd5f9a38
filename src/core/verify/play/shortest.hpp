// The shortest way through a level.
#pragma once

#include "verify/play/level.hpp"

namespace tilewright::verify {

struct Way {
  /// The start, and where each move ends. It is empty if there is no way.
  Cells cells;
  /// The same, with the cells that jumps pass through.
  Cells trail;
  /// If not, there were too many orders in which to fetch the keys, and it takes the nearest next.
  /// Even so, no way is shorter than `min_steps`.
  bool shortest = true;
};

/// From any start to any goal, with the keys fetched on the way. Throws TooManyStates.
Way shortest_way(const Level& level, const Cells& starts, const Ends& goals, int min_steps);

/// The same for a player who holds every key from the start.
Way way_with_all_keys(const Level& level, const Cells& starts, const Ends& goals);

}  // namespace tilewright::verify

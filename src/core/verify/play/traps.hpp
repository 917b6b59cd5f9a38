// Where a player can come to stand, and then never finish.
#pragma once

#include "verify/play/flood.hpp"

namespace tilewright::verify {

struct Trap {
  /// The first is where the player may come to it.
  Cells cells;
  /// What the player holds there.
  Keys keys = 0;
};

/// It finds one if there is any, and more as long as that costs little. Those that lead to others
/// come later. Throws TooManyStates.
std::vector<Trap> find_traps(const Level& level, const Cells& starts, const Ends& goals);

}  // namespace tilewright::verify

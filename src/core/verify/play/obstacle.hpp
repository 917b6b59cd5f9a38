// Why a player cannot get to a goal.
#pragma once

#include "verify/play/flood.hpp"

namespace tilewright::verify {

struct Obstacle {
  /// Where the player gets stuck, and what is in the way. Either may be `no_cell`.
  Cell stuck = no_cell;
  Cell blocker = no_cell;
  std::string text;
  /// The cells that the player passes to get as near as they can.
  Cells trail;
};

/// `flood` has run from `starts`, and has reached no cell of `goal`.
Obstacle obstacle_before(const Level& level, const Cells& starts, const Flood& flood,
                         const Ends& goal);

}  // namespace tilewright::verify

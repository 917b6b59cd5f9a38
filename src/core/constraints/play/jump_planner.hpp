#pragma once

#include "constraints/mending/planner.hpp"
#include "constraints/play/game.hpp"

namespace tilewright::constraints {

/// Plans the moves of a side view. It may open what is in the way, and add ground and ladders. The
/// game must outlive it.
std::unique_ptr<Planner> jump_planner(const Game& game);

}  // namespace tilewright::constraints

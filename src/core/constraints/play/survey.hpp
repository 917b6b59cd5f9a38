// Plays a finished level, and finds the most basic thing that is wrong with it.
#pragma once

#include "constraints/play/play.hpp"

namespace tilewright::constraints {

struct Survey {
  /// The least basic comes first.
  enum class Fault : std::uint8_t {
    none,
    /// From a start, or under `no_traps` from somewhere else, a goal is out of reach.
    stuck,
    too_near,
    needless_lock,
    /// No start leads to a goal, or there are too many sets of keys to tell.
    lost,
    /// There is no start or no goal, or the player cannot be in one.
    ends,
  };

  explicit Survey(const Level& level);

  Fault fault = Fault::none;
  /// How many faults of that kind there are, or how many steps are missing.
  std::uint64_t extent = 0;
  std::uint64_t visits = 0;

  std::vector<Position> starts;
  std::vector<Position> goals;
  /// Unless the ends are at fault.
  std::optional<Play> play;
  /// For each state, whether it leads to the goal that the `stuck` states do not.
  std::vector<bool> alive;
  std::vector<Play::Number> stuck;
};

/// How many of the goals a play misses. A side is one goal.
std::size_t goals_missed(const Game& game, const Play& play, std::span<const Position> goals);

}  // namespace tilewright::constraints

// Every state that a player can come to, by breadth-first search.
#pragma once

#include <map>

#include "constraints/play/game.hpp"

namespace tilewright::constraints {

class Play {
 public:
  /// States are numbered in the order in which they are reached.
  using Number = std::uint32_t;
  static constexpr Number none = UINT32_MAX;

  struct State {
    Position at = 0;
    Keys held = 0;
    std::uint32_t steps = 0;
    Number before = none;
  };

  struct Terms {
    Keys held = 0;   ///< from the start
    Keys never = 0;  ///< are not picked up
    bool keeps_moves = false;
    std::uint32_t horizon = UINT32_MAX;  ///< no state has more steps
  };

  Play(const Level& level, std::span<const Position> starts, Terms terms);

  /// Whether there were too many sets of keys to follow, so that some states are missing.
  [[nodiscard]] bool overflowed() const { return overflowed_; }
  [[nodiscard]] std::span<const State> states() const { return states_; }
  /// The first state at a position.
  [[nodiscard]] Number first_at(Position at) const { return first_[at]; }
  [[nodiscard]] bool reaches(Position at) const { return first_[at] != none; }
  /// Of a position that it reaches.
  [[nodiscard]] std::uint32_t steps_to(Position at) const { return states_[first_[at]].steps; }
  /// The first state at any of the positions.
  [[nodiscard]] Number nearest(std::span<const Position> positions) const;
  /// Calls `visit(number)` for each state at a position.
  void for_each_at(Position at, const auto& visit) const {
    for (const auto& [held, layer] : layers_) {
      if (layer[at] != none) visit(layer[at]);
    }
  }
  /// The positions at which the moves to a state end, from the start on.
  [[nodiscard]] std::vector<Position> way_to(Number state) const;
  [[nodiscard]] std::uint64_t visits() const { return visits_; }

  // These two need Terms::keeps_moves. Each marks the states that it finds, passes over those that
  // are marked already, and returns those that it marked.

  /// Finds the states that the `ends` can be reached from.
  std::vector<Number> flood_back(std::vector<Number> ends, std::vector<bool>& marks) const;
  /// Finds those that can be reached from a state.
  std::vector<Number> flood_on(Number from, std::vector<bool>& marks) const;

 private:
  Number enter(const State& state);

  std::vector<State> states_;
  std::vector<Number> first_;
  /// For each set of keys, the state at each position.
  std::map<Keys, std::vector<Number>> layers_;
  std::pair<Keys, std::vector<Number>*> last_layer_;
  bool overflowed_ = false;
  std::uint64_t visits_ = 0;
  Groups after_;
  Groups before_;
};

/// Without gravity every step can be taken back, so the order of the keys has no bearing on where a
/// player can come. These are all that can be fetched from one start, found in one flood.
Keys keys_in_reach(const Level& level, Position start, Keys never);

}  // namespace tilewright::constraints

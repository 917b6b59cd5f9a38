#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/random.hpp"

#include "constraints/web.hpp"

namespace tilewright::constraints {

using Path = std::vector<Position>;

/// Breadth-first search.
class PathFinder {
 public:
  explicit PathFinder(const Subgraph& graph) : graph_(graph), steps_(graph.positions(), unseen) {}

  /// One of the shortest paths from `from` to a goal, with both of its ends. Empty if no goal is
  /// among the `budget` nearest positions.
  template <typename Goal>
  Path find(Position from, Goal goal, Random& random, std::size_t budget = SIZE_MAX) {
    for (const Position at : reached_) steps_[at] = unseen;
    reached_.assign(1, from);
    steps_[from] = 0;
    for (std::size_t head = 0; head < std::min(reached_.size(), budget); ++head) {
      const Position at = reached_[head];
      ++visits_;
      if (goal(at)) return trace(at, random);
      graph_.for_each_link(at, [&](Position to) {
        if (steps_[to] != unseen) return;
        steps_[to] = steps_[at] + 1;
        reached_.push_back(to);
      });
    }
    return {};
  }

  Path between(Position from, Position to, Random& random);
  /// All that can be reached, nearest first.
  std::vector<Position> flood(Position from);

  /// The work done since the last call, for Wave::add_work.
  std::uint64_t take_work() { return std::exchange(visits_, 0) / visits_per_work; }

 private:
  static constexpr std::uint32_t unseen = UINT32_MAX;

  Path trace(Position end, Random& random) const;

  const Subgraph& graph_;
  std::vector<std::uint32_t> steps_;
  std::vector<Position> reached_;
  std::uint64_t visits_ = 0;
};

}  // namespace tilewright::constraints

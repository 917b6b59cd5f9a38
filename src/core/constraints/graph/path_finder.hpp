// Shortest paths, by breadth-first search.
#pragma once

#include "constraints/graph/network.hpp"

namespace tilewright::constraints {

using Path = std::vector<Position>;

class PathFinder {
 public:
  explicit PathFinder(const Subgraph& graph) : graph_(graph), steps_(graph.positions(), unseen) {}

  /// One of the shortest paths from `from` to a goal, with both of its ends. Empty if no goal is
  /// among the `budget` nearest positions.
  Path find(Position from, auto goal, Random& random, std::size_t budget = SIZE_MAX) {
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

  Path between(Position from, Position to, Random& random) {
    return find(from, [&](Position at) { return at == to; }, random);
  }

  /// All that can be reached, nearest first.
  std::vector<Position> flood(Position from) {
    Random unused(0);
    find(from, [](Position) { return false; }, unused);
    return reached_;
  }

  /// The work done since the last call, for Wave::add_work.
  std::uint64_t take_work() { return std::exchange(visits_, 0) / visits_per_work; }

 private:
  static constexpr std::uint32_t unseen = UINT32_MAX;

  /// Walks back from the end, and draws lots among the neighbours that are one step nearer.
  Path trace(Position end, Random& random) const {
    // Most tile sets cannot turn at every cell. So a path all but surely keeps its heading where it
    // can, except at one step in a few, which keeps it from always being an L.
    constexpr std::uint32_t tickets_for_straight = 1024;
    constexpr std::uint32_t steps_per_free_turn = 8;
    Path path(steps_[end] + 1);
    path.back() = end;
    Position stride = 0;
    for (std::uint32_t step = steps_[end]; step > 0; --step) {
      const Position at = path[step];
      const bool straight = random.below(steps_per_free_turn) != 0;
      std::uint32_t tickets = 0;
      graph_.for_each_link(at, [&](Position to) {
        if (steps_[to] != step - 1) return;
        const std::uint32_t share = straight && to - at == stride ? tickets_for_straight : 1;
        tickets += share;
        if (random.below(tickets) < share) path[step - 1] = to;
      });
      stride = path[step - 1] - at;
    }
    return path;
  }

  const Subgraph& graph_;
  std::vector<std::uint32_t> steps_;
  std::vector<Position> reached_;
  std::uint64_t visits_ = 0;
};

}  // namespace tilewright::constraints

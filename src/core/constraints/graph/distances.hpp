// Steps from one position, in a graph that grows and shrinks (Ramalingam and Reps, 1996). A change
// costs as much as the positions whose distance it alters.
#pragma once

#include "constraints/graph/network.hpp"

namespace tilewright::constraints {

class Distances {
 public:
  /// The graph starts empty, and must outlive this. Any distance past `far` is given as `far`.
  Distances(const Subgraph& graph, Position source, std::uint32_t far)
      : graph_(graph), source_(source), far_(far), steps_(graph.positions(), far) {}

  /// What a position's distance would be, were these its sides.
  [[nodiscard]] std::uint32_t through(Position at, Sides sides) const {
    if (at == source_ && sides != 0) return 0;
    std::uint32_t least = far_;
    graph_.for_each_link(at, sides, [&](Position to, Sides) {
      if (to != at) least = std::min(least, steps_[to] + 1);
    });
    return least;
  }

  /// Hears that a position has gained sides. Like `closed`, it returns the number of visits.
  std::size_t opened(Position at) {
    steps_[at] = through(at, graph_.sides(at));
    starts_.assign(1, at);
    return spread();
  }

  /// Hears of all positions that have lost a link, or left the graph.
  std::size_t closed(std::span<const Position> positions) {
    // One whose neighbours no longer bear out its distance loses it, and theirs are in doubt.
    starts_.clear();
    queue_.assign(positions.begin(), positions.end());
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      checkpoint_at_turn(head);
      const Position at = queue_[head];
      if (steps_[at] == far_ || through(at, graph_.sides(at)) <= steps_[at]) continue;
      const std::uint32_t was = std::exchange(steps_[at], far_);
      starts_.push_back(at);
      graph_.for_each_link(at, [&](Position to) {
        if (steps_[to] == was + 1) queue_.push_back(to);
      });
    }
    const std::size_t visits = queue_.size();

    queue_.clear();
    for (const Position at : starts_) queue_.push_back(through(at, graph_.sides(at)));
    for (std::size_t i = 0; i < starts_.size(); ++i) steps_[starts_[i]] = queue_[i];
    std::erase_if(starts_, [&](Position at) { return steps_[at] == far_; });
    std::ranges::sort(starts_, {}, [&](Position at) { return std::pair(steps_[at], at); });
    return visits + spread();
  }

 private:
  /// A breadth-first search that takes in each of `starts_`, nearest first, when its turn comes.
  std::size_t spread() {
    queue_.clear();
    std::size_t head = 0;
    for (std::size_t start = 0; start < starts_.size() || head < queue_.size();) {
      const bool starts = start < starts_.size() &&
                          (head == queue_.size() || steps_[starts_[start]] <= steps_[queue_[head]]);
      const Position at = starts ? starts_[start++] : queue_[head++];
      graph_.for_each_link(at, [&](Position to) {
        if (steps_[at] + 1 >= steps_[to]) return;
        steps_[to] = steps_[at] + 1;
        queue_.push_back(to);
      });
    }
    return starts_.size() + queue_.size();
  }

  const Subgraph& graph_;
  Position source_;
  std::uint32_t far_;
  std::vector<std::uint32_t> steps_;
  std::vector<Position> starts_;
  std::vector<Position> queue_;
};

}  // namespace tilewright::constraints

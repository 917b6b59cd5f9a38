#include "constraints/distances.hpp"

#include <algorithm>
#include <utility>

#include "base/checkpoint.hpp"

namespace tilewright::constraints {

std::uint32_t Distances::through(Position at, Sides sides) const {
  if (at == source_ && sides != 0) return 0;
  std::uint32_t least = far_;
  graph_.for_each_link(at, sides, [&](Position to, Sides) {
    if (to != at) least = std::min(least, steps_[to] + 1);
  });
  return least;
}

std::size_t Distances::opened(Position at) {
  steps_[at] = through(at, graph_.sides(at));
  starts_.assign(1, at);
  return spread();
}

std::size_t Distances::closed(std::span<const Position> positions) {
  // A position whose neighbours no longer bear out its distance loses it, and theirs are in doubt.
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

/// A breadth-first search that takes in each of `starts_`, nearest first, when its turn comes.
std::size_t Distances::spread() {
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

}  // namespace tilewright::constraints

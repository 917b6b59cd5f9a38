#include "solver/repair.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/checkpoint.hpp"
#include "solver/sequences.hpp"

namespace tilewright {
namespace {

constexpr std::uint32_t least_radius = 2;
/// Younger defects mostly have a partner close by.
constexpr int age_to_drain = 4;
/// In a smaller window, the order of the cells hardly matters.
constexpr std::uint32_t radius_to_sweep = 4;

template <typename Count>
Count one_more(Count count) {
  return count == std::numeric_limits<Count>::max() ? count : count + 1;
}

bool on_free_edge(const Wave& wave, Cell cell) {
  const Problem& problem = wave.problem();
  std::size_t neighbours = 0;
  for_each_neighbour(wave.stencils(), cell, [&](Cell, auto) { ++neighbours; });
  return neighbours < wave.stencils().widest && problem.fixed_tile(cell) == no_tile &&
         2 * count(problem.zone(cell).allowed) > problem.rules->tiles();
}

}  // namespace

void RepairWindows::reset() {
  history_.clear();
  sweep_.clear();
}

std::span<const Cell> RepairWindows::around(Cell conflict, Random& random) {
  history_.resize(wave_.cells());
  const History past = history_[conflict];
  const bool old = past.age >= age_to_drain;
  if (old && depths_.empty()) measure_depths();

  const bool lean = old && random.below(2) == 0;
  const std::uint32_t radius = least_radius + random.below(1 + past.failures) + (lean ? 1 : 0);
  gather(lean ? toward_drain(conflict, radius - 1, random) : conflict, radius);
  for (const Cell cell : window_) {
    history_[cell] = {one_more(history_[cell].failures), one_more(past.age)};
  }
  if (old && has_free_edge_ && radius >= radius_to_sweep) sweep_window();
  return window_;
}

/// Settling the deepest cells first encloses no new holes, and leaves the defect on the near side.
void RepairWindows::sweep_window() {
  std::vector<std::uint64_t> by_depth;
  by_depth.reserve(window_.size());
  for (const Cell cell : window_) by_depth.push_back(std::uint64_t{depths_[cell]} << 32 | cell);
  std::ranges::stable_sort(by_depth);  // merging suits the rings, which are nearly in order
  for (const std::uint64_t key : by_depth) sweep_.push_back(static_cast<Cell>(key));
}

void RepairWindows::gather(Cell centre, std::uint32_t radius) {
  window_.assign(1, centre);
  history_[centre].inside = true;
  std::size_t head = 0;
  for (std::uint32_t step = 0; step < radius && head < window_.size(); ++step) {
    for (const std::size_t ring_end = window_.size(); head < ring_end; ++head) {
      for_each_neighbour(wave_.stencils(), window_[head], [&](Cell cell, auto) {
        if (!std::exchange(history_[cell].inside, true)) window_.push_back(cell);
      });
    }
  }
}

/// The drains are the free edges. Without any, defects are gathered in the middle, to meet.
void RepairWindows::measure_depths() {
  constexpr std::uint16_t unreached = std::numeric_limits<std::uint16_t>::max();
  std::vector<Cell> queue;
  queue.reserve(wave_.cells());
  for (Cell cell = 0; cell < wave_.cells(); ++cell) {
    checkpoint_at_turn(cell);
    if (on_free_edge(wave_, cell)) queue.push_back(cell);
  }
  has_free_edge_ = !queue.empty();
  if (!has_free_edge_) queue.push_back(middle_cell(wave_.problem().topology));
  depths_.assign(wave_.cells(), unreached);
  for (const Cell cell : queue) depths_[cell] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    checkpoint_at_turn(head);
    const auto depth = static_cast<std::uint16_t>(depths_[queue[head]] + 1);
    if (depth == unreached) break;
    for_each_neighbour(wave_.stencils(), queue[head], [&](Cell cell, auto) {
      if (depths_[cell] != unreached) return;
      depths_[cell] = depth;
      queue.push_back(cell);
    });
  }
}

Cell RepairWindows::toward_drain(Cell from, std::uint32_t steps, Random& random) const {
  for (; steps > 0; --steps) {
    const Cell here = from;
    std::uint32_t ways = 0;
    for_each_neighbour(wave_.stencils(), here, [&](Cell cell, auto) {
      if (depths_[cell] < depths_[here] && random.below(++ways) == 0) from = cell;
    });
  }
  return from;
}

}  // namespace tilewright

#include "solver/repair.hpp"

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
  window_.assign(1, lean ? toward_drain(conflict, radius - 1, random) : conflict);
  history_[window_.front()].inside = true;
  spread(wave_.stencils(), window_, radius,
         [&](Cell cell) { return !std::exchange(history_[cell].inside, true); });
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

/// The drains are the free edges. Without any, defects are gathered in the middle, to meet.
void RepairWindows::measure_depths() {
  const auto is_drain = [&](Cell cell) { return on_free_edge(wave_, cell); };
  depths_ = distances_from<std::uint16_t>(wave_.stencils(), is_drain);
  has_free_edge_ = std::ranges::find(depths_, 0) != depths_.end();
  if (has_free_edge_) return;
  const Cell middle = middle_cell(wave_.problem().topology);
  depths_ =
      distances_from<std::uint16_t>(wave_.stencils(), [&](Cell cell) { return cell == middle; });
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

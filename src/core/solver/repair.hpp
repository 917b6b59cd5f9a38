// Where to reopen the wave after a contradiction.
//
// Many contradictions are defects that no window can remove, such as a hole round which an odd
// number of pipes end. Solving the window again only moves the defect, until it meets another or
// leaves by a free edge. Left to chance that takes the square of the distance, so a defect that has
// lasted is pushed toward a drain.
#pragma once

#include "base/random.hpp"
#include "solver/wave.hpp"

namespace tilewright {

class RepairWindows {
 public:
  explicit RepairWindows(const Wave& wave) : wave_(wave) {}

  void reset();

  /// Cells round a conflict: more of them, at random, the more often that area has failed. Valid
  /// until the next call.
  std::span<const Cell> around(Cell conflict, Random& random);

  /// How many windows have held the cell.
  [[nodiscard]] int failures(Cell cell) const {
    return history_.empty() ? 0 : history_[cell].failures;
  }

  /// An undecided cell that should be settled before any other, to sweep a defect along.
  std::optional<Cell> next_swept() {
    while (!sweep_.empty() && !several(wave_.domain(sweep_.back()))) sweep_.pop_back();
    return sweep_.empty() ? std::nullopt : std::optional(sweep_.back());
  }

 private:
  struct History {
    std::uint16_t failures = 0;  ///< windows that have covered the cell
    std::uint8_t age = 0;        ///< of the last defect here: the windows that it has outlived
    bool inside = false;         ///< the window that is being gathered
  };

  void sweep_window();
  void measure_depths();
  Cell toward_drain(Cell from, std::uint32_t steps, Random& random) const;

  const Wave& wave_;
  std::vector<History> history_;
  /// For each cell the steps to the nearest drain, as far as they can be counted.
  std::vector<std::uint16_t> depths_;
  bool has_free_edge_ = false;
  std::vector<Cell> window_;
  std::vector<Cell> sweep_;  ///< the next is last
};

}  // namespace tilewright

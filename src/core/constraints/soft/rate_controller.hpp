// Pushes choices toward one outcome, just hard enough that it happens a given number of times. The
// push is what the weights say is needed, plus a debt that sums how far the real count fell short.
#pragma once

#include <algorithm>

#include "base/logarithm.hpp"

namespace tilewright::constraints {

class RateController {
 public:
  /// `odds` are the outcome's by the weights alone.
  RateController(std::int64_t goal, std::int64_t positions, Log odds) : goal_(goal), odds_(odds) {
    // Chance alone strays by the square root, and answering that would make the map too regular.
    // So a debt of that size only doubles the odds a few times.
    constexpr std::int64_t doublings_per_spread = 4;
    const std::int64_t spread =
        root_of(std::max<std::int64_t>(std::min(goal, positions - goal), 0));
    debt_per_log_ = one_position / doubling * (1 + spread / doublings_per_spread);
  }

  /// Hears that `decided` of `open` positions were decided, and that this took the outcome's count
  /// from `before` up by `gained`. The rules and other constraints make the odds a mere guess.
  void record(std::int64_t before, std::int64_t open, std::int64_t decided, std::int64_t gained) {
    if (before >= goal_ || decided == 0) return;
    const std::int64_t due = std::min(goal_ - before, open) * one_position / open * decided;
    const std::int64_t behind = due - gained * one_position;
    if (behind < 0 && pressure(before, open) < least_pressure) return;
    debt_ = std::min(debt_ + behind, most_from_debt * debt_per_log_);
  }

  [[nodiscard]] Log push(std::int64_t count, std::int64_t open) const {
    return count >= goal_ ? 0 : std::max<Log>(pressure(count, open), 0);
  }

 private:
  /// Debt is in fixed point, fine enough for one position in the largest map.
  static constexpr std::int64_t one_position = std::int64_t{1} << 30;
  /// What debt may add to a push. A network's need to stay whole must count for more.
  static constexpr Log most_from_debt = 16 * doubling;
  /// Being ahead counts only down to this, since a lead without end would hide a later shortage.
  static constexpr Log least_pressure = -2 * doubling;

  [[nodiscard]] Log pressure(std::int64_t count, std::int64_t open) const {
    const std::int64_t missing = std::min(goal_ - count, open);
    return log_of(missing) - log_of(open - missing) - odds_ + debt_ / debt_per_log_;
  }

  std::int64_t goal_;
  Log odds_;
  std::int64_t debt_per_log_;
  std::int64_t debt_ = 0;
};

}  // namespace tilewright::constraints

// Steering the number of positions that hold some values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "constraints/layout.hpp"
#include "constraints/tilt.hpp"
#include "solver/rules.hpp"

namespace tilewright::constraints {

/// Pushes choices toward one outcome, just hard enough that it happens `goal` times.
class Pace {
 public:
  Pace() = default;
  /// `odds` are the outcome's by the weights alone.
  Pace(std::int64_t goal, std::int64_t positions, Log odds);

  /// Hears that `decided` of `open` positions were decided, and that this took the outcome's count
  /// from `before` up by `gained`. The rules and other constraints make the odds a mere guess.
  void record(std::int64_t before, std::int64_t open, std::int64_t decided, std::int64_t gained);
  [[nodiscard]] Log push(std::int64_t count, std::int64_t open) const;

 private:
  [[nodiscard]] Log pressure(std::int64_t count, std::int64_t open) const;

  std::int64_t goal_ = 0;
  Log odds_ = 0;
  std::int64_t debt_per_log_ = 1;
  std::int64_t debt_ = 0;
};

/// For each tile, the mean of `of_tile` over the neighbours that it would draw.
std::vector<Log> mean_beside(const std::vector<Log>& of_tile, const Rules& rules);

inline constexpr Log full_leaning = 1024;

/// For each tile, how much choosing it does for the values: by holding them, at `full_leaning`
/// each, and by leading to them, as a shore leads to the sea.
std::vector<Log> leanings(const Holders& holders, std::size_t window, const Rules& rules);

}  // namespace tilewright::constraints

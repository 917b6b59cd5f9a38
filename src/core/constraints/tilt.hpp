// Scaling the weights of a choice, in integers.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>

#include "base/logarithm.hpp"
#include "solver/constraint.hpp"

namespace tilewright::constraints {

/// Scales each candidate's weight by 2 to the power of `log_factor(tile)`.
template <typename LogFactor>
void tilt(std::span<Candidate> candidates, LogFactor log_factor) {
  // As many candidates as there can be tiles, each this heavy, stay below the solver's limit.
  constexpr Log heaviest = 39 * doubling;
  Log most = std::numeric_limits<Log>::min();
  for (Candidate& candidate : candidates) {
    const Log log = log_of(candidate.weight) + log_factor(candidate.tile);
    most = std::max(most, log);
    candidate.weight = static_cast<std::uint64_t>(log);
  }
  for (Candidate& candidate : candidates) {
    candidate.weight = power_of(static_cast<Log>(candidate.weight) - most + heaviest);
  }
}

}  // namespace tilewright::constraints

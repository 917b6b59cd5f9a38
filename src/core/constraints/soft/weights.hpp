// Scaling the weights of a choice, in integers.
#pragma once

#include "base/logarithm.hpp"
#include "constraints/shared/output.hpp"

namespace tilewright::constraints {

/// Scales each candidate's weight by 2 to the power of `log_factor(tile)`.
void scale_weights(std::span<Candidate> candidates, auto log_factor) {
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

/// The odds that a position holds one of the values, by the tiles' weights alone.
Log odds_of(Bits values, const Output& output, const Rules& rules);

/// For each tile, the mean of `of_tile` over the neighbours that it would draw.
std::vector<Log> mean_beside(const std::vector<Log>& of_tile, const Rules& rules);

/// The unit of contributions, fine enough that means of them can be told apart.
inline constexpr Log full_contribution = 1024;

/// For each tile, how much choosing it does for the values: by holding them, at `full_contribution`
/// each, and by leading to them, as a shore leads to the sea.
std::vector<Log> contributions(const ValueSet& set, const Rules& rules);

}  // namespace tilewright::constraints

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
inline Log odds_of(Bits values, const Output& output, const Rules& rules) {
  checkpoint(rules.tiles());
  std::uint64_t inside = 0;
  std::uint64_t outside = 0;
  for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
    (has(values, output.value(tile, 0)) ? inside : outside) += rules.weights[tile];
  }
  return log_of(inside) - log_of(outside);
}

/// For each tile, the mean of `of_tile` over the neighbours that it would draw.
inline std::vector<Log> mean_beside(const std::vector<Log>& of_tile, const Rules& rules) {
  std::vector<Log> means(of_tile.size());
  std::vector<Log> of_socket;
  for (const Relation& relation : rules.relations) {
    of_socket.clear();
    for (const std::vector<Tile>& partners : relation.fits) {
      checkpoint(partners.size());
      Log sum = 0;
      Log weight = 1;
      for (const Tile tile : partners) {
        sum += of_tile[tile] * rules.weights[tile];
        weight += rules.weights[tile];
      }
      of_socket.push_back(sum / weight);
    }
    for (std::size_t tile = 0; tile < means.size(); ++tile) {
      means[tile] += of_socket[relation.socket[tile]];
    }
  }
  for (Log& mean : means) mean /= std::max<Log>(std::ssize(rules.relations), 1);
  return means;
}

/// The unit of contributions, fine enough that means of them can be told apart.
inline constexpr Log full_contribution = 1024;

/// For each tile, how much choosing it does for the values: by holding them, at `full_contribution`
/// each, and by leading to them, as a shore leads to the sea.
inline std::vector<Log> contributions(const ValueSet& set, const Rules& rules) {
  std::vector<Log> own(rules.tiles());
  for (std::size_t offset = 0; offset < set.output().window; ++offset) {
    for_each_member(set.at_offset(offset), [&](auto tile) { own[tile] += full_contribution; });
  }
  // This is far enough to see through a few bands of terrain, such as grass, sand and shore.
  constexpr int steps_ahead = 8;
  std::vector<Log> ahead = own;
  for (int step = 0; step < steps_ahead; ++step) {
    ahead = mean_beside(ahead, rules);
    for (std::size_t tile = 0; tile < own.size(); ++tile) ahead[tile] += own[tile];
  }
  // Only differences count, and they should be as wide as they were.
  const auto [low, high] = std::ranges::minmax(ahead);
  const Log widest = std::ranges::max(own);
  for (Log& contribution : ahead)
    contribution = (contribution - low) * widest / std::max<Log>(high - low, 1);
  return ahead;
}

}  // namespace tilewright::constraints

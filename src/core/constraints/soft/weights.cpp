#include "constraints/soft/weights.hpp"

namespace tilewright::constraints {

Log odds_of(Bits values, const Output& output, const Rules& rules) {
  checkpoint(rules.tiles());
  std::uint64_t inside = 0;
  std::uint64_t outside = 0;
  for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
    (has(values, output.value(tile, 0)) ? inside : outside) += rules.weights[tile];
  }
  return log_of(inside) - log_of(outside);
}

std::vector<Log> mean_beside(const std::vector<Log>& of_tile, const Rules& rules) {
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

std::vector<Log> contributions(const ValueSet& set, const Rules& rules) {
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

#include "solver/choice.hpp"

#include <algorithm>
#include <span>

namespace tilewright {

void refute(Wave& wave, const Choice& choice) {
  wave.undo(choice.mark);
  if (choice.tile == no_tile) {
    wave.keep(choice.cell, choice.rest);
  } else {
    wave.ban(choice.cell, choice.tile);
  }
}

std::span<Candidate> TileDrawer::weigh(const Wave& wave, Cell cell, ConstraintSet& constraints) {
  const Problem& problem = wave.problem();
  const auto& weights = problem.weights_in(problem.zone(cell));
  Candidate* end = candidates_.data();
  // A tile of weight 0 is here only because the zone names it, and so must stand a chance.
  for_each_member(wave.domain(cell), [&](std::size_t tile) {
    *end++ = {static_cast<Tile>(tile), std::max(weights[tile], 1U)};
  });
  const std::span candidates(candidates_.data(), end);
  if (!constraints.empty()) constraints.weigh(wave, cell, candidates);
  return candidates;
}

Tile draw_tile(std::span<Candidate> candidates, Random& random) {
  std::uint64_t total = 0;
  for (Candidate& candidate : candidates) candidate.weight = total += candidate.weight;
  const std::uint64_t point = random.next() % total;
  std::size_t drawn = 0;
  for (const Candidate& candidate : candidates) drawn += candidate.weight <= point ? 1 : 0;
  return candidates[drawn].tile;
}

}  // namespace tilewright

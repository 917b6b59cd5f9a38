#include "solver/backtracker.hpp"

namespace tilewright {

std::span<Candidate> Backtracker::weigh(Cell cell) {
  const Problem& problem = wave_.problem();
  const auto& weights = problem.weights_in(problem.zone(cell));
  Candidate* end = candidates_.data();
  // A tile of weight 0 is here only because the zone names it, and so must stand a chance.
  for_each_member(wave_.domain(cell), [&](std::size_t tile) {
    *end++ = {static_cast<Tile>(tile), std::max(weights[tile], 1U)};
  });
  const std::span candidates(candidates_.data(), end);
  if (!constraints_.empty()) constraints_.weigh(wave_, cell, candidates);
  return candidates;
}

Backtracker::Choice Backtracker::undo_choice() {
  ++counts_.backtracks;
  const Choice choice = choices_.back();
  choices_.pop_back();
  wave_.undo(choice.mark);
  return choice;
}

Backtracker::Choice Backtracker::refute_choice() {
  const Choice choice = undo_choice();
  if (choice.tile == no_tile) {
    wave_.keep(choice.cell, choice.rest);
  } else {
    wave_.ban(choice.cell, choice.tile);
  }
  return choice;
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

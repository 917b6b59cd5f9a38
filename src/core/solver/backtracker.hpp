// What every search of a wave shares: propagating, making a choice, and taking it back.
#pragma once

#include "solver/constraint_set.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// One of the tiles, by their weights, which it spoils.
inline Tile draw_tile(std::span<Candidate> candidates, Random& random) {
  std::uint64_t total = 0;
  for (Candidate& candidate : candidates) candidate.weight = total += candidate.weight;
  const std::uint64_t point = random.next() % total;
  std::size_t drawn = 0;
  for (const Candidate& candidate : candidates) drawn += candidate.weight <= point ? 1 : 0;
  return candidates[drawn].tile;
}

class Backtracker {
 public:
  [[nodiscard]] const Wave& wave() const { return wave_; }
  [[nodiscard]] Counts counts() const {
    Counts counts = counts_;
    counts.work = wave_.work();
    return counts;
  }

 protected:
  struct Choice {
    Cell cell = 0;
    Tile tile = no_tile;   ///< no_tile where the choice only narrowed the cell
    std::size_t mark = 0;  ///< of the wave before it
    Bits rest;             ///< what such a choice ruled out
  };

  Backtracker(const Problem& problem, const Tables& tables, std::uint64_t seed)
      : wave_(problem, tables), random_(seed), candidates_(problem.rules->tiles()) {}

  /// Propagates the rules and the constraints until neither removes anything, or the work reaches
  /// `pause`. `listen` hears of changed cells before the constraints do. Returns any conflict.
  template <typename Listen>
  std::optional<Cell> propagate(std::uint64_t pause, Listen listen) {
    refused_ = false;
    do {
      if (const auto conflict = wave_.propagate(pause)) return conflict;
      if (!wave_.propagated()) break;
      const std::span<const Cell> changed = wave_.take_changes();
      listen(changed);
      if (constraints_.empty()) break;
      if (const auto conflict = constraints_.propagate(wave_, changed, random_)) {
        refused_ = true;
        return conflict;
      }
    } while (!wave_.propagated());
    return std::nullopt;
  }

  /// The cell's tiles with their weights there, as the constraints steer them. Valid until the next
  /// call.
  std::span<Candidate> weigh(Cell cell) {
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

  void choose_tile(Cell cell, Tile tile) {
    choices_.push_back({cell, tile, wave_.mark()});
    wave_.assign(cell, tile);
  }
  void choose_tiles(const Lead& lead) {
    choices_.push_back({lead.cell, no_tile, wave_.mark(), lead.rest});
    wave_.keep(lead.cell, lead.tiles);
  }

  /// Undoes the last choice and all that followed it. Returns it.
  Choice undo_choice() {
    ++counts_.backtracks;
    const Choice choice = choices_.back();
    choices_.pop_back();
    wave_.undo(choice.mark);
    return choice;
  }

  /// The same, and leaves its cell only the other tiles.
  Choice refute_choice() {
    const Choice choice = undo_choice();
    if (choice.tile == no_tile) {
      wave_.keep(choice.cell, choice.rest);
    } else {
      wave_.ban(choice.cell, choice.tile);
    }
    return choice;
  }

  Wave wave_;
  ConstraintSet constraints_;
  Random random_;
  Counts counts_;
  /// The choices that can still be undone, oldest first.
  std::vector<Choice> choices_;
  bool refused_ = false;  ///< the last conflict came from a constraint

 private:
  std::vector<Candidate> candidates_;
};

}  // namespace tilewright

// What every search of a wave shares: propagating, making a choice, and taking it back.
#pragma once

#include "solver/constraint_set.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// One of the tiles, by their weights, which it spoils.
Tile draw_tile(std::span<Candidate> candidates, Random& random);

class Backtracker {
 public:
  [[nodiscard]] const Wave& wave() const { return wave_; }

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
  std::span<Candidate> weigh(Cell cell);
  void choose_tile(Cell cell, Tile tile) {
    choices_.push_back({cell, tile, wave_.mark()});
    wave_.assign(cell, tile);
  }
  void choose_tiles(const Lead& lead) {
    choices_.push_back({lead.cell, no_tile, wave_.mark(), lead.rest});
    wave_.keep(lead.cell, lead.tiles);
  }
  /// Undoes the last choice and all that followed it. Returns it.
  Choice undo_choice();
  /// The same, and leaves its cell only the other tiles.
  Choice refute_choice();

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

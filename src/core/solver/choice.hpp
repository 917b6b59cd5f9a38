// Drawing a tile for a cell, and taking a choice back.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "solver/constraint_set.hpp"
#include "solver/wave.hpp"

namespace tilewright {

/// A step of a search that can be taken back.
struct Choice {
  Cell cell = 0;
  Tile tile = no_tile;   ///< no_tile where the choice only narrowed the cell
  std::size_t mark = 0;  ///< of the wave before it
  Bits rest;             ///< what such a choice ruled out
};

/// Undoes the choice and all that followed, and leaves its cell the other tiles.
void refute(Wave& wave, const Choice& choice);

/// One of the tiles, by their weights, which it spoils.
Tile draw_tile(std::span<Candidate> candidates, Random& random);

class TileDrawer {
 public:
  explicit TileDrawer(const Rules& rules) : candidates_(rules.tiles()) {}

  /// The cell's tiles with their weights there, as the constraints steer them. Valid until the next
  /// call.
  std::span<Candidate> weigh(const Wave& wave, Cell cell, ConstraintSet& constraints);

 private:
  std::vector<Candidate> candidates_;
};

}  // namespace tilewright

// A cell whose neighbours leave it no tile, as the wave shows it at a contradiction.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/wave.hpp"

namespace tilewright {

struct Hole {
  struct Flank {
    Cell cell = 0;
    std::uint32_t relation = 0;  ///< from the hole to it
    Bitset tiles;                ///< that it may still hold
    Bitset fitting;              ///< the tiles that those allow in the hole
    /// The flanks to blame leave no tile, and none of them can be spared.
    bool to_blame = false;
  };

  Cell cell = 0;
  std::vector<Flank> flanks;
  /// What the problem allows in the cell.
  Bitset allowed;
  /// Some tile fits the flanks to blame, but none that is allowed.
  bool restricted = false;
};

/// The hole at the cell that ran out of tiles, or beside it. There is none where a choice or a
/// constraint on the whole map took the last tile.
std::optional<Hole> find_hole(const Wave& wave, Cell emptied);

}  // namespace tilewright

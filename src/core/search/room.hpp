// Whether a search fits in memory, by an estimate that needs nothing to be built for each cell.
#pragma once

#include <cstdint>

#include "solver/rules.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// What decides how many of a map's cells a search must hold at once.
struct Workload {
  std::uint64_t cells = 0;
  OnConflict policy = OnConflict::automatic;
  /// It is a graph, or has a constraint on the whole map.
  bool indivisible = false;
  bool healing = false;
  /// Those on the whole map, each of which keeps some bytes for every cell.
  std::uint64_t constraints = 0;
};

bool fits_one_wave(const Rules& rules, std::uint64_t cells);

/// Throws an InputError if the map cannot be solved in blocks, and is too large for one wave.
void require_room(const Rules& rules, const Workload& workload);
void require_room_for_block(const Rules& rules, std::uint64_t cells);

}  // namespace tilewright

// The combinations of neighbours that have no tile, found by watching a short run.
#pragma once

#include "explain/explain.hpp"

namespace tilewright {

struct GapSurvey {
  /// The most frequent first.
  std::vector<Explanation::Gap> gaps;
  /// Propagation alone failed, so the one gap is certain, and has all its known neighbours.
  bool direct = false;
  /// Most of the contradictions were at no gap.
  bool mostly_elsewhere = false;
};

/// Of a large lattice, only the part round `focus` is run.
GapSurvey survey_gaps(const Compiled& compiled, const Prepared& prepared, std::optional<Cell> focus,
                      Tactic tactic, std::uint64_t seed, Allowance allowance);

using PositionOf = std::function<std::vector<int>(Cell)>;

/// The gap at the cell that ran out of tiles, or beside it. There is none where a choice or a
/// constraint on the whole map took the last tile. `in_full` adds what is known beyond the least
/// that leaves no tile.
std::optional<Explanation::Gap> find_gap(const Compiled& compiled, const Wave& wave, Cell emptied,
                                         bool in_full, const PositionOf& position);

/// Whether a wave for the whole problem is small enough to be made for an explanation.
bool has_small_wave(const Problem& problem);

}  // namespace tilewright

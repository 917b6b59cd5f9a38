// The combinations of neighbours that have no tile, found by watching a short run.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "explain/allowance.hpp"
#include "explain/failure.hpp"
#include "search/search.hpp"
#include "tilewright/explanation.hpp"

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

/// Whether a wave for the whole problem is small enough to be made for an explanation.
bool has_small_wave(const Problem& problem);

}  // namespace tilewright

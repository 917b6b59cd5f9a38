// The overlapping model on hexagons and diamonds. Their windows are no boxes of the output, so each
// cell holds the window round itself, which may hang over the output's edge.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/samples.hpp"
#include "solver/rules.hpp"

namespace tilewright {

struct StaggeredPatterns {
  /// Where each value of a pattern lies in the window round 0,0. The first is that cell's own.
  std::vector<Point> footprint;
  std::vector<std::int32_t> values;
  std::vector<double> counts;
  /// For each sample, laid in each way in turn, the pattern round each of its cells, or no_tile.
  std::vector<std::vector<Tile>> found;
};

/// Also adds to `rules` how the patterns overlap.
StaggeredPatterns learn_staggered(const Content& content, std::span<const NumberedSample> samples,
                                  Rules& rules);

}  // namespace tilewright

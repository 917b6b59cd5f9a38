// What an example looks like round a point. It asks only which places are inside, so it does not
// matter how the faces were cut up, or whether the example's parts overlap.
#pragma once

#include "continuous/compass.hpp"
#include "continuous/example.hpp"

namespace tilewright::continuous {

struct Sight {
  Labels labels;
  std::vector<Index> planes;  ///< those through the point
  /// The neighbourhood holds for at least this far.
  double clearance = 1;
};

/// Has no labels if some face passes too near the point, without touching it, to tell.
Sight look_round(const Example& example, const Compass& compass, Vec at);

}  // namespace tilewright::continuous

// Modifying in blocks (Merrell, 2007), on an arrangement. Overlapping blocks are solved again and
// again, and a new solution is kept unless it leads away from the density that was asked for, or
// from the example's mix of corners.
#pragma once

#include <functional>

#include "continuous/canvas.hpp"
#include "tilewright/result.hpp"

namespace tilewright::continuous {

struct Plan {
  const Example& example;
  const Catalogue& catalogue;
  const Pattern& pattern;
  const Cuts& cuts;
  const Arrangement& arrangement;
  double density;
};

struct Growth {
  std::vector<Corner> corners;
  Counts counts;
};

/// Whether the density is a share of the ground, and not of the whole box.
bool covers_ground(const Example& example);

/// `tell` hears the share of the work that is done.
Growth grow(const Plan& plan, Random& random, const std::function<void(double share)>& tell);

}  // namespace tilewright::continuous

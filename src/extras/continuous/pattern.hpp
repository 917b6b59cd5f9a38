// The example, fitted to planes that repeat. Most of its faces move a little, on to evenly spaced
// planes. One that cannot, as the side of a thin chimney cannot, gets a series of planes of its
// own.
#pragma once

#include "continuous/catalogue.hpp"

namespace tilewright::continuous {

struct Pattern {
  /// Its lowest corner is at 0.
  Frame frame;
  std::vector<Corner> corners;
  Vec size{0};
  double spacing = 0;
  /// For each family, or empty if the example's corners cannot be made to repeat.
  std::vector<double> periods;
  /// For each plane, the first of its series, or `nowhere` if no corner is on it.
  std::vector<Index> series;
};

Pattern pattern_of(const Example& example, const Catalogue& catalogue, double spacing);

/// The mean of the sides of the box round the example's corners.
double mean_side(const Example& example, const Catalogue& catalogue);

}  // namespace tilewright::continuous

// The planes that cut the output's box.
#pragma once

#include "base/random.hpp"
#include "continuous/pattern.hpp"

namespace tilewright::continuous {

struct Cut {
  double offset = 0;
  Index series = 0;  ///< as in Pattern
};

/// Where a copy of the pattern might stand.
struct Site {
  Vec origin{0};
  double scale = 1;
};

struct Cuts {
  Vec size{0};  ///< of the box, which starts at 0
  std::vector<Vec> normals;
  std::vector<std::vector<Cut>> of_family;  ///< ascending
  /// Only where the pattern does not repeat: the cuts are then the planes of these copies.
  std::vector<Site> sites;

  /// The offset of the series' plane that is nearest to this one, if it has any.
  [[nodiscard]] std::optional<double> nearest(const Plane& plane, Index series) const;
};

/// About how many times three planes cross in the box. There are no more vertices than that.
double crossings(const Example& example, const Pattern& pattern, Vec size);

Cuts cuts_of(const Example& example, const Pattern& pattern, Vec size, Random& random);

/// From 0 up to 1.
inline double random_share(Random& random) {
  constexpr std::uint32_t steps = 1 << 30;
  return random.below(steps) / double{steps};
}

}  // namespace tilewright::continuous

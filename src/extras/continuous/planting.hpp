// Copies of the example, stretched to the cuts. The solver seldom closes an intricate shape from
// nothing, but readily reshapes one that is there.
#pragma once

#include "continuous/canvas.hpp"

namespace tilewright::continuous {

struct Planter {
  const Catalogue& catalogue;
  const Pattern& pattern;
  const Cuts& cuts;
  const Arrangement& arrangement;
  const Canvas& canvas;

  /// One at which the example's busiest corner stands on one of these vertices, if it can.
  [[nodiscard]] std::optional<Site> site_among(std::span<const Index> vertices,
                                               Random& random) const;
  /// The part that holds a copy's corners and no others, unless they miss the cuts or the room.
  [[nodiscard]] std::optional<Part> copy_at(const Site& site) const;
};

}  // namespace tilewright::continuous

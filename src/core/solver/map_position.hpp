// What a cell's position in the whole map says about the places that it should copy.
#pragma once

#include "base/random.hpp"
#include "solver/exemplar.hpp"

namespace tilewright {

class MapPosition {
 public:
  /// Of the cell that is `at` in a problem.
  MapPosition(const Likeness& likeness, const Point& at);

  /// Whether positions favour some places over others at all.
  [[nodiscard]] static bool matters(const Likeness& likeness);

  /// The cost of a place that lies at another height, or out of step with the period.
  [[nodiscard]] int misplacement(Origin origin) const;
  /// A random place without that cost, or no_origin.
  [[nodiscard]] Origin draw_place(Random& random) const;
  /// The sides on which the map reaches clearly further than the place's sample does.
  [[nodiscard]] Sides far_sides(Origin origin) const;

  /// If the samples are made of rooms, where the cell lies in its own.
  [[nodiscard]] Point in_room() const;

 private:
  [[nodiscard]] int wanted(const Frame& frame, int axis) const;

  const Likeness* likeness_;
  Point at_{};
};

}  // namespace tilewright

// The ways to lay a tile in its cell. Turns are about z, and a cube may be tipped over first.
#pragma once

#include "base/shape.hpp"
#include "content/cell_shape.hpp"
#include "content/content.hpp"
#include "content/rotations.hpp"

namespace tilewright {

/// Some turns anticlockwise, each by one side, and then perhaps a mirror image from left to right.
struct Orientation {
  int turns = 0;
  bool mirrored = false;
  int tilt = 0;  ///< comes before both

  /// As `symmetry` counts them: each turn is followed by its mirror image.
  static constexpr Orientation of_symmetry(int index) { return {index / 2, index % 2 == 1}; }

  /// One of the ways in which samples are learnt. To swap x and y is to reverse x a turn earlier.
  static Orientation of_sample(const Learning& learning, int index) {
    return of_symmetry(learning.isometric && index % 2 == 1 ? (index + 6) % 8 : index);
  }

  /// Where a position in a box of squares ends up.
  [[nodiscard]] constexpr Point move_point(Point at, Point size) const {
    for (int turn = 0; turn < turns; ++turn) {
      at[0] = std::exchange(at[1], size[0] - 1 - at[0]);
      std::swap(size[0], size[1]);
    }
    if (mirrored) at[0] = size[0] - 1 - at[0];
    return at;
  }
};

/// The orientations of one shape of cell, and what they do to its sides.
class Orientations {
 public:
  /// With `tipping`, the count takes in all the ways to lay a cube.
  explicit Orientations(const CellShape& cell, bool tipping = false)
      : corners_(cell.corners),
        turns_(std::max(cell.corners, 1)),
        pointed_(cell.pointed),
        tipping_(tipping) {}

  [[nodiscard]] int turns() const { return turns_; }
  [[nodiscard]] int count() const { return tipping_ ? cube_ways : corners_ + turns_; }

  /// As variants are numbered.
  [[nodiscard]] Orientation operator[](int number) const {
    return {number % turns_, number / turns_ % 2 == 1, number / (2 * turns_)};
  }
  [[nodiscard]] int number(Orientation way) const {
    return way.turns + (way.mirrored ? turns_ : 0) + way.tilt * square_ways;
  }

  [[nodiscard]] Orientation compose(Orientation first, Orientation then) const {
    if (tipping_) return (*this)[compose_ways(number(first), number(then))];
    return {floor_mod(first.turns + (first.mirrored ? -then.turns : then.turns), turns_),
            first.mirrored != then.mirrored};
  }

  /// Where a side ends up.
  [[nodiscard]] int move_side(int side, Orientation way) const {
    if (way.tilt != 0 && side < corners_ + 2) return laid_place({side}, number(way)).side;
    return side < corners_ ? move_on_rim(side, 1, way) : side;
  }

  /// Where a place on the rim ends up, if each side has `per_side` of them.
  [[nodiscard]] int move_on_rim(int place, int per_side, Orientation way) const {
    place -= way.turns * per_side;
    if (way.mirrored) place = (pointed_ ? 0 : per_side) - 1 - place;
    return floor_mod(place, corners_ * per_side);
  }

 private:
  int corners_;
  int turns_;
  bool pointed_;
  bool tipping_;
};

}  // namespace tilewright

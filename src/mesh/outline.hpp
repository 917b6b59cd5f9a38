// The polygon of a cell, and how a tile turns in it.
#pragma once

#include "content/grid.hpp"
#include "mesh/vectors.hpp"

namespace tilewright {

/// A regular polygon, stretched to fill the box from 0,0 to 1,1 as a tile's art does. Its corners
/// and orientations are numbered as CellShape says.
class Outline {
 public:
  static constexpr int most_corners = 6;

  Outline(int corners, bool pointed);
  /// The cells of a graph are squares.
  explicit Outline(const Grid& grid);

  [[nodiscard]] int corners() const { return corners_; }
  [[nodiscard]] bool pointed() const { return pointed_; }
  [[nodiscard]] bool is_square() const { return corners_ == 4 && !pointed_; }
  /// Counts on round the polygon past the last.
  [[nodiscard]] Vec2 corner(int number) const { return at_[number % corners_]; }
  [[nodiscard]] Vec2 centre() const;
  /// The box in which it is regular, and opposite sides, or a triangle's corners, are 1 apart.
  [[nodiscard]] Vec2 box() const;

  /// The corner of a tile that an orientation brings to this corner of the cell.
  [[nodiscard]] int source_corner(int number, int turns, bool mirrored) const;
  /// The same for any point of the box.
  [[nodiscard]] Vec2 source_point(Vec2 point, int turns, bool mirrored) const;
  /// The reverse: where the orientation takes a point of the tile. A mirror image undoes itself.
  [[nodiscard]] Vec2 moved_point(Vec2 point, int turns, bool mirrored) const {
    return source_point(point, mirrored ? turns : (corners_ - turns) % corners_, mirrored);
  }

  /// Of length 1, when the box is stretched to `size`.
  [[nodiscard]] Vec2 inward(int side, Vec2 size) const;
  /// How far inside one side a point lies, when both are stretched to `size`.
  [[nodiscard]] float depth(int side, Vec2 point, Vec2 size) const;
  /// The same for the nearest side. It is negative outside.
  [[nodiscard]] float depth(Vec2 point, Vec2 size) const;

  /// The share of each corner in a point (Wachspress, 1975). On a side only its two ends have any,
  /// so whatever is blended by them agrees across it. In a square they are bilinear.
  [[nodiscard]] std::array<float, most_corners> shares(Vec2 point) const;

 private:
  int corners_;
  bool pointed_;
  std::array<Vec2, most_corners> at_{};
};

}  // namespace tilewright

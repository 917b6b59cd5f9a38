// A map on a square grid as cubes of one colour each.
#pragma once

#include <utility>

#include "content/figure.hpp"
#include "content/look.hpp"

namespace tilewright {

/// A cell is one cube, or eight where tiles are given by their corners, or a module's voxels.
class Cubes {
 public:
  /// The map and the looks must outlive the cubes.
  Cubes(const Map& map, std::span<const Look> looks);

  /// Of the cubes of a map of this shape.
  static Shape shape_of(Shape shape, std::span<const Look> looks);
  [[nodiscard]] const Shape& shape() const { return shape_; }

  /// Transparent outside the map.
  [[nodiscard]] Colour colour(const Point& at) const {
    if (!shape_.contains(at)) return {};
    if (!blocks_.empty()) return colour_in_block(at);
    const std::int32_t tile = map_.cells[shape_.index(at)];
    return tile < 0 ? Colour{} : looks_[tile].colour;
  }

  [[nodiscard]] bool solid(const Point& at) const { return colour(at).a == 255; }

  /// The tile of a cube that is not empty, and its index in that tile's voxels if it has any.
  [[nodiscard]] std::pair<std::int32_t, std::uint16_t> source(const Point& at) const;

  /// What is drawn on top of a cube that is not empty, if anything.
  [[nodiscard]] const Image* art(const Point& at) const;

 private:
  /// A cube's tile, and its place within that.
  [[nodiscard]] std::pair<std::int32_t, Point> locate(const Point& at) const;
  [[nodiscard]] Colour colour_in_block(const Point& at) const;

  const Map& map_;
  std::span<const Look> looks_;
  Shape block_;
  Shape shape_;
  /// The cubes of each tile, where it has more than one.
  std::vector<std::vector<Colour>> blocks_;
};

}  // namespace tilewright

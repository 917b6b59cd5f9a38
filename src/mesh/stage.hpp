// A map as figures that stand in cells: what a picture of solids shows, and a model file holds.
#pragma once

#include <memory>

#include "content/figure.hpp"
#include "mesh/floor.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// A figure, and how one of a map's tiles turns it.
struct Pose {
  std::shared_ptr<const Figure> figure;
  int turns = 0;
  bool mirrored = false;
  int tilt = 0;  ///< as in a Look
};

/// A map of space that keeps lines straight.
struct Placement {
  glm::mat3 axes{1};
  Vec3 origin{0};

  /// `inner` first, and then this.
  Placement operator*(const Placement& inner) const {
    return {axes * inner.axes, origin + axes * inner.origin};
  }
  [[nodiscard]] bool mirrors() const { return glm::dot(glm::cross(axes[0], axes[1]), axes[2]) < 0; }
  /// With its normal and its tangent, if it has those.
  void move_vertex(Piece& piece, std::size_t vertex) const;
  /// Moves a piece, and keeps its outside out.
  void move(Piece& piece) const;
};

/// Tips a figure over about the middle of its cell.
Placement tipping(const Figure& figure, int tilt);

struct Stage {
  const Map* map = nullptr;
  const Floor* floor = nullptr;
  std::vector<Pose> poses;  ///< for each of the map's tiles
  /// The length here of one unit of the floor.
  float scale = 1;

  /// Null for a cell that shows nothing.
  [[nodiscard]] const Pose* pose_at(std::size_t cell) const;
  /// Where a cell takes its figure. On a mesh, where it takes the middle of the figure's floor.
  [[nodiscard]] Placement placement(std::size_t cell) const;
  /// A piece of the cell's figure as it stands there. On a mesh it is bent to the cell's shape.
  void place(std::size_t cell, const Piece& piece, Piece& placed) const;
  /// Every cell's pieces as they stand, with those of one finish joined.
  [[nodiscard]] std::vector<Piece> joined() const;
};

/// The height of a figure's cell, in units of the floor.
inline float layer_height(const Figure& figure, const Outline& outline) {
  return figure.cell_size[2] / figure.cell_size[0] * outline.box().x;
}

}  // namespace tilewright

// Where the cells of a grid lie in space.
#pragma once

#include "content/grid.hpp"
#include "mesh/outline.hpp"

namespace tilewright {

/// The corners of one cell, in the order of an unturned tile's, and the way up from each.
struct Footprint {
  std::array<Vec3, Outline::most_corners> at{};
  std::array<Vec3, Outline::most_corners> up{};
};

/// From one cell of a lattice to the next, in units of the box round a cell.
Vec2 pitch_of(const Grid& grid);

/// The top left of the box round a cell of a lattice, in units of that box.
Vec2 box_origin(const Grid& grid, const Point& at);

/// The size of a lattice of this shape, in the same units.
Vec2 boxes_across(const Grid& grid, const Shape& shape);

/// The vertices of a rough mesh, moved so that its quads are as near to squares of side 1 as they
/// can be. Those on the rim slide along it.
std::vector<Vertex> relaxed_vertices(const Mesh& mesh);

/// One layer of a lattice or a mesh. A cell is as large as Outline::box says, or on a mesh is that
/// large on average.
class Floor {
 public:
  /// The shape may differ from a lattice's own. The grid must outlive the floor.
  Floor(const Grid& grid, const Shape& shape);

  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] std::size_t cells() const { return cells_; }
  [[nodiscard]] bool flat() const { return ups_.empty(); }
  [[nodiscard]] bool is_lattice() const { return !grid_->mesh; }
  /// Round the cells at height 0.
  [[nodiscard]] const Hull& hull() const { return hull_; }
  /// The length, in a mesh's own units, that is 1 here.
  [[nodiscard]] float unit() const { return unit_; }

  /// Whether the cell is a triangle of a lattice that points down.
  [[nodiscard]] bool is_upended(std::size_t cell) const {
    return grid_->type == GridType::triangle && grid_->points_down(shape_.point(cell % cells_));
  }
  [[nodiscard]] Footprint footprint(std::size_t cell) const;
  /// Where a point of a tile's box lies in a cell, at some height above it.
  [[nodiscard]] Vec3 place(const Footprint& footprint, Vec2 point, float height) const;

 private:
  const Grid* grid_;
  Shape shape_;
  Outline outline_;
  std::size_t cells_;
  float unit_ = 1;
  Hull hull_;
  std::vector<Vec3> vertices_;
  std::vector<Vec3> ups_;
};

}  // namespace tilewright

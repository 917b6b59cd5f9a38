// Where each cell lies in a map's picture, for pointing at cells and for drawing a part of the map.
#pragma once

#include "mesh/floor.hpp"
#include "render/painters.hpp"

namespace tilewright {

/// All lengths are pixels of the picture.
class CellGeometry {
 public:
  /// Of the style's whole grid.
  explicit CellGeometry(const Style& style);
  CellGeometry(const CellGeometry&) = delete;
  CellGeometry& operator=(const CellGeometry&) = delete;

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] Extent extent() const { return extent_; }
  /// Of each cell's outline. 0 in a solid, where cells hide each other.
  [[nodiscard]] int corners() const;
  /// Only where the cells cover a flat floor.
  [[nodiscard]] const std::optional<Floor>& floor() const { return floor_; }
  /// There, the box round a cell of the usual size.
  [[nodiscard]] Vec2 cell_size() const { return zoom_ * floor_->outline().box(); }

  /// Replaces `points` with the cell's corners, in the order of an unturned tile's.
  void outline(std::size_t cell, std::vector<Vec2>& points) const;
  /// The corners of all the cells, each cell's clockwise.
  [[nodiscard]] std::vector<Vec2> outlines() const;
  /// All the cells that reach into the box, and perhaps others, in order.
  [[nodiscard]] std::vector<std::uint32_t> cells_near(Vec2 low, Vec2 high) const;
  /// The cell that holds the point, if one does, and then those with middles within the radius.
  [[nodiscard]] std::vector<std::uint32_t> cells_at(Vec2 point, float radius) const;

 private:
  Grid grid_;
  Extent extent_;
  std::optional<Floor> floor_;
  Vec2 zoom_{1};  ///< pixels for each unit of the floor
  std::optional<GraphPlan> graph_;
};

}  // namespace tilewright

// Where Tiled puts each cell of a map on the screen.
#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "content/grid.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

/// In pixels.
using ScreenPoint = glm::dvec2;

/// Clockwise about 0,0.
ScreenPoint turned_by(ScreenPoint point, double degrees);

struct TiledLayout {
  enum class View : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

  View view = View::orthogonal;
  /// The part of the map that is held. Only in an infinite map does it start elsewhere than at 0,0.
  Point origin{};
  Shape shape;
  /// Of that part, counted from its own first row or column.
  Stagger stagger;
  int cell_width = 0;
  int cell_height = 0;
  /// The length of a hexagon's sides along the stagger axis.
  int side = 0;
  /// The order in which an orthogonal map is drawn.
  bool leftward = false;
  bool upward = false;

  static TiledLayout of(const TiledElement& map);

  [[nodiscard]] GridType grid_type() const;
  [[nodiscard]] ScreenPoint cell() const { return {cell_width, cell_height}; }
  /// Whether a step to a neighbour is still one when it is turned by one side.
  [[nodiscard]] bool has_regular_cells() const;
  /// The far corner of the box that holds all cells.
  [[nodiscard]] ScreenPoint screen_size() const;
  /// The bottom left corner of a cell's box, on which its tile stands.
  [[nodiscard]] ScreenPoint foot(const Point& at) const;
  /// Of a position as the map's objects give it.
  [[nodiscard]] ScreenPoint project(ScreenPoint position) const;
  /// From the back to the front.
  void for_each_cell(const std::function<void(const Point&)>& visit) const;
};

}  // namespace tilewright

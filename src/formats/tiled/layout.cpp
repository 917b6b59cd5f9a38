#include "formats/tiled/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tilewright {
namespace {

/// How the cells of a staggered or hexagonal map follow each other, along x and y.
struct Pitch {
  glm::ivec2 cell;  ///< Tiled rounds their sizes down to even ones
  glm::ivec2 step;

  explicit Pitch(const TiledLayout& layout)
      : cell{layout.cell_width / 2 * 2, layout.cell_height / 2 * 2}, step(cell) {
    const int axis = layout.stagger.axis;
    step[axis] = (cell[axis] - layout.side) / 2 + layout.side;
  }
};

}  // namespace

ScreenPoint turned_by(ScreenPoint point, double degrees) {
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

TiledLayout TiledLayout::of(const TiledElement& map) {
  const std::size_t view =
      map.one_of("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"});
  const std::size_t order =
      map.one_of("renderorder", {"right-down", "right-up", "left-down", "left-up"});
  TiledLayout layout{.view = static_cast<View>(view),
                     .cell_width = map.size("tilewidth"),
                     .cell_height = map.size("tileheight"),
                     .leftward = order >= 2,
                     .upward = order % 2 == 1};
  if (layout.grid_type() != GridType::square) {
    layout.stagger = {.axis = map.one_of("staggeraxis", {"y", "x"}) == 0 ? 1 : 0,
                      .even = map.one_of("staggerindex", {"odd", "even"}) == 1};
  }
  if (layout.view == View::hexagonal) layout.side = map.integer("hexsidelength", 0, 0);
  return layout;
}

GridType TiledLayout::grid_type() const {
  if (view == View::hexagonal) return GridType::hexagon;
  return view == View::staggered ? GridType::staggered : GridType::square;
}

bool TiledLayout::has_regular_cells() const {
  if (view != View::hexagonal) return cell_width == cell_height;
  // No hexagon of whole pixels is regular, and one that fills a square is commonly turned.
  constexpr double leeway = 0.16;
  const std::array size{cell_width, cell_height};
  const int axis = stagger.axis;
  const double between_rows = (size[axis] + side) / 2.0;
  return std::abs(between_rows / (size[1 - axis] * std::numbers::sqrt3 / 2) - 1) <= leeway;
}

ScreenPoint TiledLayout::screen_size() const {
  const double width = shape.size[0];
  const double height = shape.size[1];
  if (view == View::orthogonal) return {width * cell_width, height * cell_height};
  if (view == View::isometric) return glm::floor((width + height) * cell() / 2.0);
  const Pitch pitch(*this);
  ScreenPoint size{width * pitch.step[0], height * pitch.step[1]};
  size[stagger.axis] += pitch.step[stagger.axis] - side;
  if (shape.size[stagger.axis] > 1) size[1 - stagger.axis] += pitch.cell[1 - stagger.axis] / 2.0;
  return size;
}

ScreenPoint TiledLayout::foot(const Point& at) const {
  const double x = at[0];
  const double y = at[1];
  if (view == View::orthogonal) return {x * cell_width, (y + 1) * cell_height};
  if (view == View::isometric) {
    return {std::floor((x - y + shape.size[1] - 1) * cell_width / 2),
            (x + y + 2) * cell_height / 2};
  }
  const Pitch pitch(*this);
  ScreenPoint foot{x * pitch.step[0], y * pitch.step[1] + pitch.cell[1]};
  if (stagger.shifted(at)) foot[1 - stagger.axis] += pitch.cell[1 - stagger.axis] / 2.0;
  return foot;
}

ScreenPoint TiledLayout::project(ScreenPoint position) const {
  const ScreenPoint first(origin[0], origin[1]);
  if (view == View::orthogonal) return position - first * cell();
  if (view == View::isometric) {
    // Objects run along the map's own axes, on both of which a cell is as long as it is high.
    const double x = position.x / cell_height - first.x;
    const double y = position.y / cell_height - first.y;
    return {(x - y + shape.size[1]) * cell_width / 2, (x + y) * cell_height / 2};
  }
  return position - first * ScreenPoint(Pitch(*this).step);
}

void TiledLayout::for_each_cell(const std::function<void(const Point&)>& visit) const {
  const int width = shape.size[0];
  const int height = shape.size[1];
  if (view == View::isometric) {
    for (int row = 0; row < width + height - 1; ++row) {
      for (int x = std::max(0, row - height + 1); x <= std::min(row, width - 1); ++x) {
        visit({x, row - x});
      }
    }
  } else if (view == View::orthogonal) {
    for_each_point(shape, [&](const Point& at) {
      visit({leftward ? width - 1 - at[0] : at[0], upward ? height - 1 - at[1] : at[1]});
    });
  } else {
    // Columns that are shifted down stand in front of their neighbours.
    for (int y = 0; y < height; ++y) {
      for (const bool shifted : {false, true}) {
        for (int x = 0; x < width; ++x) {
          if (stagger.shifted({x, y}) == shifted) visit({x, y});
        }
      }
    }
  }
}

}  // namespace tilewright

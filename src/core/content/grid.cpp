#include "content/grid.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/fail.hpp"

namespace tilewright {

void check_wrapping(const Grid& grid, std::string_view what, std::string_view place) {
  if (const auto axis = grid.uneven_axis()) {
    fail(place,
         "odd and even {} of this grid differ, so to wrap along {} the {} needs an even "
         "number of them, and it is {}",
         *axis == 0 ? "columns" : "rows", axis_names[*axis], what, grid.shape.text());
  }
}

Grid sample_grid(const Grid& output, const Shape& shape, bool wrap) {
  Grid grid{.shape = shape, .type = output.type, .stagger = output.stagger};
  std::fill_n(grid.wrap.begin(), shape.dims, wrap);
  if (output.type == GridType::mesh) {
    grid.type = output.has_triangles() ? GridType::triangle : GridType::square;
  }
  return grid;
}

Grid part_of_world(const Grid& world, const std::array<std::int64_t, 2>& origin) {
  Grid part{.shape = world.shape, .wrap = world.wrap, .type = world.type, .stagger = world.stagger};
  for (const int axis : {0, 1}) {
    part.wrap[axis] = false;
    if (world.alternates(axis) && origin[axis] % 2 != 0) part.stagger.even = !part.stagger.even;
  }
  return part;
}

std::vector<bool> outside_hexagon(const Grid& grid) {
  const int across = grid.stagger.axis;
  const Point middle{(grid.shape.size[0] - 1) / 2, (grid.shape.size[1] - 1) / 2};
  const int radius = std::min(middle[0], middle[1]);
  const auto half_cells = [&](const Point& at) {
    return 2 * at[1 - across] + (grid.stagger.shifted(at) ? 1 : 0);
  };
  std::vector<bool> outside;
  outside.reserve(grid.shape.cells());
  for_each_point(grid.shape, [&](const Point& at) {
    const int rows = std::abs(at[across] - middle[across]);
    const int halves = std::abs(half_cells(at) - half_cells(middle));
    outside.push_back(std::max(rows, (rows + halves) / 2) > radius);
  });
  return outside;
}

}  // namespace tilewright

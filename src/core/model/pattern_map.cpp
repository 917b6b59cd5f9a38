#include "model/pattern_map.hpp"

#include <algorithm>

namespace tilewright {

Map pattern_map(const Grid& grid, const Model& model, Tile tile) {
  const auto pattern = model.pattern(tile);
  if (model.footprint.empty()) {
    return {.shape = model.window, .cells = {pattern.begin(), pattern.end()}};
  }
  Map map{.shape = {.dims = grid.shape.dims}};
  Point middle{};
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    const auto [low, high] =
        std::ranges::minmax(model.footprint, {}, [&](const Point& offset) { return offset[axis]; });
    middle[axis] = -low[axis] + (grid.alternates(axis) ? floor_mod(low[axis], 2) : 0);
    map.shape.size[axis] = middle[axis] + high[axis] + 1;
  }
  map.cells.assign(map.shape.cells(), Map::absent);
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    map.cells[map.shape.index(shifted(middle, model.footprint[i]))] = pattern[i];
  }
  return map;
}

}  // namespace tilewright

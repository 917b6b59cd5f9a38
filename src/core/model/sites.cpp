// Between the output's positions and the problem's cells. A position is the first value of the
// window that starts there. Near the far end of an axis that does not wrap no window starts, and
// the position is further into the last one.
#include "base/fail.hpp"
#include "model/model.hpp"

namespace tilewright {

Shape wave_shape(const Grid& grid, const Model& model) {
  Shape wave = grid.shape;
  if (grid.is_staggered()) return wave;
  for (int axis = 0; axis < wave.dims; ++axis) {
    if (!grid.wrap[axis]) wave.size[axis] -= model.window.size[axis] - 1;
    if (wave.size[axis] >= 1) continue;
    fail(grid.place, "the output is {} and does not wrap along {}, so no {} pattern fits in it",
         grid.shape.text(), axis_names[axis], model.window.text());
  }
  return wave;
}

Site site_of(const Grid& grid, const Model& model, const Point& at) {
  const Shape wave = wave_shape(grid, model);
  Point origin{};
  Point within{};
  for (int axis = 0; axis < wave.dims; ++axis) {
    origin[axis] = std::min(at[axis], wave.size[axis] - 1);
    within[axis] = at[axis] - origin[axis];
  }
  return {static_cast<Cell>(wave.index(origin)),
          static_cast<std::uint32_t>(model.window.index(within))};
}

Topology wave_topology(const Grid& grid, const Model& model) {
  const Shape wave = wave_shape(grid, model);
  if (wave == grid.shape) return topology_of(grid);
  Topology topology(Lattice::square(wave, grid.wrap));
  if (grid.absent.empty()) return topology;
  std::vector<bool> absent(wave.cells(), true);
  for_each_point(grid.shape, [&](Point at, std::size_t position) {
    if (grid.absent[position]) return;
    for (int axis = 0; axis < wave.dims; ++axis) at[axis] = std::min(at[axis], wave.size[axis] - 1);
    absent[wave.index(at)] = false;
  });
  topology.set_absent(std::move(absent));
  return topology;
}

Map read_out(const Grid& grid, const Model& model, std::span<const Tile> tiles) {
  Map map{.shape = grid.shape, .tiles = model.values};
  map.cells = filled(grid.shape.cells(), Map::undecided);
  const std::size_t window_cells = model.window.cells();
  const auto value_at = [&](Cell cell, std::uint32_t offset) {
    const Tile tile = tiles[cell];
    return tile == no_tile ? Map::undecided : model.patterns[tile * window_cells + offset];
  };

  const Cell last = wave_shape(grid, model).size[0] - 1;
  const Cell width = grid.shape.size[0];
  std::int32_t* row = map.cells.data();
  for_each_row(grid.shape, [&](const Point& at) {
    const Site start = site_of(grid, model, at);
    for (Cell x = 0; x < last; ++x) row[x] = value_at(start.cell + x, start.offset);
    for (Cell x = last; x < width; ++x) {
      row[x] = value_at(start.cell + last, start.offset + x - last);
    }
    row += width;
  });
  for (std::size_t cell = 0; cell < grid.absent.size(); ++cell) {
    if (grid.absent[cell]) map.cells[cell] = Map::absent;
  }
  return map;
}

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

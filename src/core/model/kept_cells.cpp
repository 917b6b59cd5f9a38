#include "model/kept_cells.hpp"

#include <algorithm>

#include "model/paintings.hpp"
#include "model/window_table.hpp"

namespace tilewright {

std::vector<Tile> read_in(const Grid& grid, const Model& model,
                          std::span<const std::int32_t> values) {
  const Shape wave = wave_shape(grid, model);
  std::vector<Tile> tiles(wave.cells(), no_tile);
  if (model.window.cells() == 1) {
    std::ranges::transform(values, tiles.begin(), [](std::int32_t value) {
      return value < 0 ? no_tile : static_cast<Tile>(value);
    });
    return tiles;
  }
  if (grid.type != GridType::square) return tiles;

  const std::size_t patterns = model.rules->tiles();
  WindowTable table(model.window.cells());
  for (std::size_t tile = 0; tile < patterns; ++tile) {
    table.number(model.pattern(static_cast<Tile>(tile)));
  }
  std::vector<std::int32_t> window;
  for_each_point(wave, [&](const Point& origin) {
    if (values[grid.shape.index(origin)] < 0) return;
    window.clear();
    for_each_point(model.window, [&](Point at) {
      for (int axis = 0; axis < wave.dims; ++axis) {
        at[axis] += origin[axis];
        while (at[axis] >= grid.shape.size[axis]) at[axis] -= grid.shape.size[axis];
      }
      window.push_back(values[grid.shape.index(at)]);
    });
    if (const auto tile = table.find(window)) tiles[wave.index(origin)] = static_cast<Tile>(*tile);
  });
  return tiles;
}

KeptCells::KeptCells(const Content& content, const Model& model)
    : content_(content), model_(model) {
  if (!content.steering.partial) return;
  const Map& map = content.steering.partial->map;
  positions_ =
      positions_where(map.cells.size(), [&](std::size_t at) { return map.cells[at] >= 0; });
  meanings_ = painted_values(*content.steering.partial, map, model);
  for (const std::optional<Bitset>& values : meanings_) {
    only_values_.push_back(values && count(*values) == 1 ? static_cast<int>(first(*values)) : -1);
  }
}

std::vector<bool> KeptCells::fix_windows(const Stretches& chosen, ZoneBuilder& zones) const {
  std::vector<std::int32_t> known(content_.grid.shape.cells(), -1);
  for_each_position(chosen, [&](std::size_t at) {
    known[at] = only_values_[content_.steering.partial->map.cells[at]];
  });
  const std::vector<Tile> tiles = read_in(content_.grid, model_, known);
  std::vector<bool> fixed(tiles.size());
  for (Cell cell = 0; cell < tiles.size(); ++cell) {
    fixed[cell] = tiles[cell] != no_tile;
    if (fixed[cell]) zones.fix(cell, tiles[cell]);
  }
  return fixed;
}

void KeptCells::keep(const Stretches& chosen, ZoneBuilder& zones) const {
  if (chosen.empty()) return;
  const Grid& grid = content_.grid;
  const bool tiled = model_.window.cells() == 1;
  const std::vector<bool> fixed = tiled ? std::vector<bool>() : fix_windows(chosen, zones);

  std::vector<Stretches> rest(meanings_.size());
  for_each_position(chosen, [&](std::size_t at) {
    const std::int32_t name = content_.steering.partial->map.cells[at];
    if (tiled && only_values_[name] >= 0) {
      zones.fix(static_cast<Cell>(at), static_cast<Tile>(only_values_[name]));
    } else if (tiled || !fixed[site_of(grid, model_, grid.shape.point(at)).cell]) {
      append_position(rest[name], at);
    }
  });
  for (std::size_t name = 0; name < rest.size(); ++name) {
    if (!rest[name].empty()) zones.apply(Restriction{std::move(rest[name]), *meanings_[name]});
  }
}

}  // namespace tilewright

#include "formats/tiled/input.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <optional>
#include <system_error>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/cell_shape.hpp"
#include "content/tile_names.hpp"
#include "formats/files.hpp"
#include "formats/tiled/art_rules.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/matching.hpp"
#include "formats/tiled/turns.hpp"
#include "formats/tiled/wang.hpp"
#include "formats/tiled/world.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

/// Its stacks take in every layer of tiles, or only the lowest.
TiledSource source_of(TiledMap map, bool all_layers) {
  const std::size_t count = tile_layers(map.root).size();
  TiledSource source{std::move(map), std::vector<std::size_t>(all_layers && count > 0 ? count : 1)};
  std::iota(source.layers.begin(), source.layers.end(), 0);
  if (count == 0) source.map.add_layer("Tiles");
  return source;
}

/// A map whose cells are to be named as the recipe names them.
TiledSource source_for(const fs::path& path, const Recipe& recipe, std::uint64_t most_cells) {
  TiledMap map = load_tiled_map(path, most_cells);
  if (!recipe.tiled) return source_of(std::move(map), false);
  if (const auto why = why_layers_differ(*recipe.tiled, map)) fail(path.string(), "{}", *why);
  return source_like(*recipe.tiled, std::move(map));
}

void adopt(TiledSource source, Recipe& recipe) {
  recipe.grid.type = source.map.layout.grid_type();
  recipe.grid.stagger = source.map.layout.stagger;
  recipe.tiled = std::make_shared<const TiledSource>(std::move(source));
}

void require_same_cells(const TiledLayout& layout, const Grid& grid, const fs::path& path) {
  if (layout.grid_type() != grid.type ||
      (grid.is_staggered() && layout.stagger.axis != grid.stagger.axis)) {
    fail(path.string(), "this map's orientation or stagger axis is not that of the rules");
  }
}

/// Makes the recipe's map one that can hold the stacks of this sample too.
void make_room_for(const TiledMap& sample, Recipe& recipe) {
  const TiledLayout& layout = sample.layout;
  if (recipe.tiled || recipe.grid.type != GridType::square)
    require_same_cells(layout, recipe.grid, sample.path);
  if (!recipe.tiled) {
    adopt(source_of(sample, true), recipe);
    return;
  }
  const std::shared_ptr<const TiledSource> before = recipe.tiled;
  const TiledLayout& first = before->map.layout;
  if (has_tiles(before->map) &&
      (layout.view != first.view || layout.cell_width != first.cell_width ||
       layout.cell_height != first.cell_height)) {
    fail(sample.root.place, "this map's orientation or its cells of {}x{} are not those of {}",
         layout.cell_width, layout.cell_height, before->map.root.place);
  }
  if (const auto why = why_layers_differ(*before, sample)) {
    recipe.warnings.push_back(
        fmt::format("{}: {}, so their tiles never meet", sample.path.string(), *why));
  }
  TiledMap map = before->map;
  widen_map(map, sample);
  // A layer that comes in below others changes the names of the stacks that are already read.
  const std::vector<std::size_t> levels = source_like(*before, map).layers;
  adopt(source_of(std::move(map), true), recipe);
  if (levels.size() == recipe.tiled->layers.size()) return;
  const StackNames old_names(*before);
  const StackNames new_names(*recipe.tiled);
  for (Sample& earlier : recipe.samples) {
    for (std::string& name : earlier.map.tiles) {
      const Stack stack = old_names.stack(name, earlier.place);
      Stack wider(recipe.tiled->layers.size());
      for (std::size_t level = 0; level < stack.size(); ++level)
        wider[levels[level]] = stack[level];
      name = new_names.name(wider);
    }
  }
}

/// One more row or column before the first, so that the other half of them are the shifted ones.
void restagger(Map& map, int axis) {
  Shape shape = map.shape;
  ++shape.size[axis];
  std::vector<std::int32_t> cells(shape.cells(), Map::absent);
  for_each_point(map.shape, [&](Point at) {
    const std::int32_t cell = map.cells[map.shape.index(at)];
    ++at[axis];
    cells[shape.index(at)] = cell;
  });
  map.shape = shape;
  map.cells = std::move(cells);
}

void replace_empty_cells(Map& map, std::int32_t with) {
  const auto found = std::ranges::find(map.tiles, empty_stack);
  if (found == map.tiles.end()) return;
  const auto empty = static_cast<std::int32_t>(found - map.tiles.begin());
  for (std::int32_t& cell : map.cells) {
    if (cell >= empty) cell = cell == empty ? with : cell - 1;
  }
  map.tiles.erase(found);
}

/// Tiled flips every tile of what it turns, even those that look the same for it.
void take_usual_flips(const Recipe& recipe, Map& map) {
  const StackNames names(*recipe.tiled);
  std::vector<std::string> known = map.tiles;
  std::erase_if(known, [&](const std::string& name) { return !names.knows(name); });
  const std::vector<Stack> stacks = usual_stacks(recipe, names, known, recipe.place);
  auto stack = stacks.begin();
  TileNames distinct;
  std::vector<std::int32_t> numbers;
  for (const std::string& name : map.tiles) {
    numbers.push_back(distinct.number(names.knows(name) ? names.name(*stack++) : name));
  }
  for (std::int32_t& cell : map.cells) cell = numbers[cell];
  map.tiles = distinct.names();
}

/// A tile set does not say whether its diamonds are laid as an isometric or a staggered map.
void stagger_sockets(Recipe& recipe, const Stagger& stagger) {
  const std::vector<std::string> before = cell_shape(recipe.grid).sides;
  recipe.grid.type = GridType::staggered;
  recipe.grid.stagger = stagger;
  const std::vector<std::string> after = cell_shape(recipe.grid).sides;
  for (TileEntry& tile : recipe.tiles) {
    Sockets renamed;
    for (int side = 0; side < 4; ++side) renamed[after[side]] = tile.sockets[before[side]];
    tile.sockets = std::move(renamed);
  }
}

}  // namespace

bool states_tiled_rules(const fs::path& path, const InputOptions& options) {
  const std::string extension = extension_of(path);
  if (options.subset) return true;
  if (extension == ".tmx" || extension == ".tmj" || is_tiled_world(path)) return false;
  return read_tiled_file(path, limits::sample_cells).kind == "tileset";
}

Draft draft_of_tiled_rules(const fs::path& path, InputOptions& options) {
  Draft draft{.stated = {.subset = options.subset}};
  Recipe& recipe = draft.recipe;
  TiledSource source = source_of(load_tiled_map(path, limits::sample_cells), false);
  recipe.tiles = wang_tiles(source, options.subset, recipe.warnings);
  if (recipe.tiles.empty()) {
    recipe.tiles = tiles_by_art(source, std::exchange(options.tolerance, std::nullopt));
  }
  // The map's other layers show places that the new cells know nothing of.
  for (TiledElement* layer : tile_layers(source.map.root)) {
    std::ranges::fill(layer->make("data").gids, 0);
  }
  adopt(std::move(source), recipe);
  return draft;
}

void add_tiled_sample(const fs::path& path, Recipe& recipe) {
  std::vector<PlacedMap> maps;
  if (is_tiled_world(path)) {
    maps = load_tiled_world(path);
  } else {
    maps.push_back({load_tiled_map(path, limits::sample_cells)});
  }
  std::erase_if(maps, [](const PlacedMap& placed) { return !has_tiles(placed.map); });
  if (maps.empty()) {
    fail(path.string(), "this {} has no tiles in its layers, so there is nothing to learn from it",
         is_tiled_world(path) ? "world" : "map");
  }
  for (const PlacedMap& placed : maps) make_room_for(placed.map, recipe);
  for (const JoinedMaps& joined : joined_maps(maps)) {
    const TiledMap& first = maps[joined.parts.front().first].map;
    Map cells = read_joined_stacks(*recipe.tiled, maps, joined);
    const Stagger& stagger = first.layout.stagger;
    if (stagger.even != recipe.grid.stagger.even) restagger(cells, stagger.axis);
    recipe.samples.push_back(
        {std::move(cells), (joined.parts.size() == 1 ? first.path : path).string()});
  }
}

void use_tiled_file(const fs::path& path, Recipe& recipe) {
  TiledSource source = source_of(load_tiled_map(path, limits::sample_cells), true);
  require_same_cells(source.map.layout, recipe.grid, path);
  if (recipe.grid.is_staggered()) source.map.layout.stagger = recipe.grid.stagger;
  adopt(std::move(source), recipe);
}

Map load_tiled_partial(const fs::path& path, Recipe& recipe) {
  TiledSource source = source_for(path, recipe, limits::cells);
  source.is_partial = true;
  source.gave_rules = recipe.tiled && recipe.tiled->gave_rules;
  const TiledLayout& layout = source.map.layout;
  if (source.gave_rules && recipe.samples.empty() && recipe.allow.empty() &&
      recipe.grid.type == GridType::square && layout.grid_type() == GridType::staggered) {
    stagger_sockets(recipe, layout.stagger);
  }
  require_same_cells(layout, recipe.grid, path);
  for (Sample& sample : recipe.samples) {
    // A map that is completed from itself has gaps, and no tile that is meant to be empty.
    if (std::error_code ignored; fs::equivalent(sample.place, path, ignored)) {
      replace_empty_cells(sample.map, Map::absent);
    }
  }
  if (layout.stagger.even != recipe.grid.stagger.even) recipe = restaggered(std::move(recipe));
  Map cells = read_stacks(source);
  replace_empty_cells(cells, Map::undecided);
  for (std::string& reason : source.map.load_templates())
    recipe.warnings.push_back(std::move(reason));
  if (source.gave_rules) {
    const bool from_the_bottom =
        std::ranges::is_sorted(source.layers) && source.layers.back() + 1 == source.layers.size();
    if (source.map.path.empty() || !from_the_bottom) source.model = recipe.tiled;
    source.map.take_tile_sets(recipe.tiled->map);
  }
  adopt(std::move(source), recipe);
  return cells;
}

Map load_tiled_result(const fs::path& path, const Recipe& recipe, Grid& grid) {
  const TiledSource source = source_for(path, recipe, limits::cells);
  const TiledLayout& layout = source.map.layout;
  require_same_cells(layout, grid, path);
  Map cells = read_stacks(source);
  if (!recipe.learning.turned_tiles.empty()) take_usual_flips(recipe, cells);
  if (std::ranges::count(recipe.tiles, empty_stack, &TileEntry::name) == 0) {
    replace_empty_cells(cells, Map::undecided);
  }
  const auto empty = std::ranges::find(cells.tiles, empty_stack) - cells.tiles.begin();
  for (std::size_t cell = 0; cell < grid.absent.size() && cells.shape == grid.shape; ++cell) {
    std::int32_t& value = cells.cells[cell];
    if (grid.absent[cell] && (value < 0 || value == empty)) value = Map::absent;
  }
  if (grid.is_staggered()) grid.stagger = layout.stagger;
  return cells;
}

Recipe restaggered(Recipe recipe) {
  recipe.grid.stagger.even = !recipe.grid.stagger.even;
  for (Sample& sample : recipe.samples) restagger(sample.map, recipe.grid.stagger.axis);
  return recipe;
}

Map load_tiled_map_alone(const fs::path& path) {
  Map cells = read_stacks(source_of(load_tiled_map(path, limits::cells), true));
  replace_empty_cells(cells, Map::undecided);
  return cells;
}

}  // namespace tilewright

#include "formats/tiled/input.hpp"

#include <numeric>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/cell_shape.hpp"
#include "formats/sheets/edge_sockets.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/input_steps.hpp"
#include "formats/tiled/layer_data.hpp"
#include "image/operations.hpp"

namespace tilewright {
namespace {

/// Its stacks take in every layer of tiles, or only the lowest. A map that has none is given one.
TiledSource source_of(TiledMap map, bool all_layers) {
  if (tile_layers(map.root).empty()) {
    TiledElement layer{"layer"};
    map.number_layer(layer);
    layer.set("name", "Tiles");
    layer.make("data").gids.resize(map.layout.shape.cells());
    map.root.children.push_back(std::move(layer));
  }
  std::vector<std::size_t> layers(all_layers ? tile_layers(map.root).size() : 1);
  std::iota(layers.begin(), layers.end(), 0);
  return {std::move(map), std::move(layers)};
}

/// A map whose cells are to be named as the recipe names them.
TiledSource source_for(const fs::path& path, const Content& content, std::uint64_t most_cells) {
  TiledMap map = load_tiled_map(path, most_cells);
  if (!content.tiled) return source_of(std::move(map), false);
  if (const auto why = why_layers_differ(*content.tiled, map)) fail(path.string(), "{}", *why);
  return source_like(*content.tiled, std::move(map));
}

void adopt(TiledSource source, Content& content) {
  content.grid.type = source.map.layout.grid_type();
  content.grid.stagger = source.map.layout.stagger;
  content.tiled = std::make_shared<const TiledSource>(std::move(source));
}

void require_same_cells(const TiledLayout& layout, const Grid& grid, const fs::path& path) {
  if (layout.grid_type() != grid.type ||
      (grid.is_staggered() && layout.stagger.axis != grid.stagger.axis)) {
    fail(path.string(), "this map's orientation or stagger axis is not that of the rules");
  }
}

/// Makes the recipe's map one that can hold the stacks of this sample too.
void make_room_for(const TiledMap& sample, Content& content) {
  const TiledLayout& layout = sample.layout;
  if (content.tiled || content.grid.type != GridType::square)
    require_same_cells(layout, content.grid, sample.path);
  if (!content.tiled) return adopt(source_of(sample, true), content);
  const std::shared_ptr<const TiledSource> before = content.tiled;
  const TiledLayout& first = before->map.layout;
  if (has_tiles(before->map) &&
      (layout.view != first.view || layout.cell_width != first.cell_width ||
       layout.cell_height != first.cell_height)) {
    fail(sample.root.place, "this map's orientation or its cells of {}x{} are not those of {}",
         layout.cell_width, layout.cell_height, before->map.root.place);
  }
  if (const auto why = why_layers_differ(*before, sample)) {
    content.warnings.push_back(
        fmt::format("{}: {}, so their tiles never meet", sample.path.string(), *why));
  }
  TiledMap map = before->map;
  widen_map(map, sample);
  // A layer that comes in below others changes the names of the stacks that are already read.
  const std::vector<std::size_t> levels = source_like(*before, map).layers;
  adopt(source_of(std::move(map), true), content);
  if (levels.size() == content.tiled->layers.size()) return;
  const StackNames old_names(*before);
  const StackNames new_names(*content.tiled);
  for (Sample& earlier : content.samples) {
    for (std::string& name : earlier.map.tiles) {
      const Stack stack = old_names.stack(name, earlier.place);
      Stack wider(content.tiled->layers.size());
      for (std::size_t level = 0; level < stack.size(); ++level)
        wider[levels[level]] = stack[level];
      name = new_names.name(wider);
    }
  }
}

/// Takes the empty stack out of the tiles, and puts `with` in its cells.
void replace_empty_cells(Map& map, std::int32_t with) {
  const auto found = std::ranges::find(map.tiles, empty_stack);
  if (found == map.tiles.end()) return;
  const auto empty = static_cast<std::int32_t>(found - map.tiles.begin());
  for (std::int32_t& cell : map.cells) {
    if (cell >= empty) cell = cell == empty ? with : cell - 1;
  }
  map.tiles.erase(found);
}

/// For a tile set that has no Wang set: its tiles, with sockets from the edges of their art.
std::vector<TileEntry> tiles_by_art(const TiledSource& source, std::optional<double> tolerance) {
  const UsedTileSet& set = source.map.sets.front();
  const std::string& place = set.tiles->element().place;
  if (source.map.layout.view != TiledLayout::View::orthogonal) {
    fail(place,
         "this isometric tile set has no Wang set, and the edges of its pictures are not "
         "those of its tiles; add a Wang set, or draw a map to learn from");
  }
  const StackNames names(source);
  std::vector<TileEntry> tiles;
  for (const int id : set.tiles->ids()) {
    Image art = set.tiles->art(id);
    if (is_blank(art)) continue;
    tiles.push_back({.name = names.tile_name(set.first + id),
                     .weight = std::max(0.0, set.tiles->tile(id).number("probability", 1)),
                     .art = {std::move(art)},
                     .place = place});
    check_pictured_tiles(tiles.size(), place);
  }
  derive_edge_sockets(tiles, tolerance, place);
  return tiles;
}

/// A tile set does not say whether its diamonds are laid as an isometric or a staggered map.
void stagger_sockets(Content& content, const Stagger& stagger) {
  const std::vector<std::string> before = cell_shape(content.grid).sides;
  content.grid.type = GridType::staggered;
  content.grid.stagger = stagger;
  const std::vector<std::string> after = cell_shape(content.grid).sides;
  for (TileEntry& tile : content.tiles) {
    Sockets renamed;
    for (int side = 0; side < 4; ++side) renamed[after[side]] = tile.sockets[before[side]];
    tile.sockets = std::move(renamed);
  }
}

}  // namespace

bool states_tiled_rules(const fs::path& path, const InputOptions& options) {
  if (options.subset) return true;
  if (has_extension(path, {".tmx", ".tmj", ".world"})) return false;
  return read_tiled_file(path, limits::sample_cells).kind == "tileset";
}

Draft draft_of_tiled_rules(const fs::path& path, InputOptions& options) {
  Draft draft{.subset = options.subset};
  Content& content = draft.content;
  TiledSource source = source_of(load_tiled_map(path, limits::sample_cells), false);
  content.tiles = wang_tiles(source, options, content.warnings);
  if (content.tiles.empty()) {
    content.tiles = tiles_by_art(source, std::exchange(options.tolerance, std::nullopt));
  }
  // The map's other layers show places that the new cells know nothing of.
  for (TiledElement* layer : tile_layers(source.map.root)) {
    std::ranges::fill(layer->make("data").gids, 0);
  }
  adopt(std::move(source), content);
  return draft;
}

void add_tiled_sample(const fs::path& path, Content& content) {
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
  for (const PlacedMap& placed : maps) make_room_for(placed.map, content);
  for (Sample& sample : joined_samples(maps, *content.tiled, path)) {
    content.samples.push_back(std::move(sample));
  }
}

void use_tiled_file(const fs::path& path, Content& content) {
  TiledSource source = source_of(load_tiled_map(path, limits::sample_cells), true);
  require_same_cells(source.map.layout, content.grid, path);
  if (content.grid.is_staggered()) source.map.layout.stagger = content.grid.stagger;
  adopt(std::move(source), content);
}

Map load_tiled_partial(const fs::path& path, Content& content) {
  TiledSource source = source_for(path, content, limits::cells);
  source.is_partial = true;
  source.gave_rules = content.tiled && content.tiled->gave_rules;
  const TiledLayout& layout = source.map.layout;
  if (source.gave_rules && content.samples.empty() && content.allow.empty() &&
      content.grid.type == GridType::square && layout.grid_type() == GridType::staggered) {
    stagger_sockets(content, layout.stagger);
  }
  require_same_cells(layout, content.grid, path);
  for (Sample& sample : content.samples) {
    // A map that is completed from itself has gaps, and no tile that is meant to be empty.
    if (std::error_code ignored; fs::equivalent(sample.place, path, ignored)) {
      replace_empty_cells(sample.map, Map::absent);
    }
  }
  if (layout.stagger.even != content.grid.stagger.even) content = restaggered(std::move(content));
  Map cells = read_stacks(source);
  replace_empty_cells(cells, Map::undecided);
  source.map.load_templates(content.warnings);
  if (source.gave_rules) {
    const bool from_the_bottom =
        std::ranges::is_sorted(source.layers) && source.layers.back() + 1 == source.layers.size();
    if (source.map.path.empty() || !from_the_bottom) source.model = content.tiled;
    source.map.take_tile_sets(content.tiled->map);
  }
  adopt(std::move(source), content);
  return cells;
}

std::pair<Map, Provenance> load_tiled_result(const fs::path& path, const Content& content,
                                             Grid& grid) {
  const TiledSource source = source_for(path, content, limits::cells);
  const TiledLayout& layout = source.map.layout;
  require_same_cells(layout, grid, path);
  Map cells = read_stacks(source);
  // Tiled flips every tile of what it turns, even those that look the same for it.
  cells.tiles = usual_names(content, std::move(cells.tiles));
  merge_namesakes(cells);
  if (std::ranges::count(content.tiles, empty_stack, &TileEntry::name) == 0) {
    replace_empty_cells(cells, Map::undecided);
  }
  const auto empty = std::ranges::find(cells.tiles, empty_stack) - cells.tiles.begin();
  for (std::size_t cell = 0; cell < grid.absent.size() && cells.shape == grid.shape; ++cell) {
    std::int32_t& value = cells.cells[cell];
    if (grid.absent[cell] && (value < 0 || value == empty)) value = Map::absent;
  }
  if (grid.is_staggered()) grid.stagger = layout.stagger;
  return {std::move(cells), provenance_of_tiled(source.map.root)};
}

Content restaggered(Content content) {
  content.grid.stagger.even = !content.grid.stagger.even;
  for (Sample& sample : content.samples) {
    // It gets one more row or column before its first.
    Map& map = sample.map;
    CellBox own{{}, map.shape};
    ++own.origin[content.grid.stagger.axis];
    ++map.shape.size[content.grid.stagger.axis];
    const auto cells = std::exchange(map.cells, std::vector(map.shape.cells(), Map::absent));
    copy_cells(cells, own, map.cells, {{}, map.shape});
  }
  return content;
}

Map load_tiled_map_alone(const fs::path& path) {
  Map cells = read_stacks(source_of(load_tiled_map(path, limits::cells), true));
  replace_empty_cells(cells, Map::undecided);
  return cells;
}

}  // namespace tilewright

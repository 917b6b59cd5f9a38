#include "formats/tiled/map.hpp"

#include "base/fail.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/layer_data.hpp"

namespace tilewright {
namespace {

TiledElement tile_set_element(const TiledElement& reference) {
  if (!reference.has("source")) return reference;
  try {
    TiledElement element = read_tiled_file(reference.text("source"), 1);
    if (element.kind != "tileset") fail(element.place, "this is a map, not a tile set");
    return element;
  } catch (const InputError& error) {
    fail(reference.place, "cannot use the tile set: {}", error.what());
  }
}

std::vector<UsedTileSet> tile_sets_of(const TiledElement& root,
                                      const std::vector<UsedTileSet>& known) {
  std::vector<UsedTileSet> sets;
  for (const TiledElement* reference : root.all("tileset")) {
    UsedTileSet set{.first = static_cast<Gid>(reference->size("firstgid")),
                    .file = reference->text("source")};
    if (!sets.empty() && set.first < sets.back().first) {
      fail(reference->place, "the tile sets must come in the order of their 'firstgid'");
    }
    const auto same = std::ranges::find_if(known, std::bind_front(share_a_file, std::cref(set)));
    set.tiles = same != known.end()
                    ? same->tiles
                    : std::make_shared<const TiledTileSet>(tile_set_element(*reference));
    set.label = label_for(*set.tiles, sets);
    sets.push_back(std::move(set));
  }
  return sets;
}

void check_gids(TiledMap& map) {
  for (TiledElement* layer : tile_layers(map.root)) {
    std::vector<Gid>& gids = layer->make("data").gids;
    for (std::size_t cell = 0; cell < gids.size(); ++cell) {
      Gid& gid = gids[cell];
      // Tiled leaves this bit behind in a map that once was hexagonal.
      if (map.layout.view != TiledLayout::View::hexagonal) gid &= ~gid_bits::third_turn;
      if ((gid & gid_bits::number) == 0) gid = 0;
      if (gid == 0 || map.set_of(gid) != nullptr) continue;
      const Point at = map.layout.shape.point(cell);
      fail(layer->place, "the layer '{}' has the tile {} at {},{}, which is in no tile set",
           layer->text("name"), gid & gid_bits::number, at[0] + map.layout.origin[0],
           at[1] + map.layout.origin[1]);
    }
  }
}

TiledElement map_for_tile_set(const TiledElement& set, const fs::path& path) {
  const TiledElement& grid = set.child("grid");
  const bool isometric = grid.text("orientation") == "isometric";
  TiledElement map = new_tiled_map({"tileset", {{"source", path.string()}}},
                                   isometric ? grid.size("width") : set.size("tilewidth"),
                                   isometric ? grid.size("height") : set.size("tileheight"));
  if (isometric) map.set("orientation", "isometric");
  map.place = set.place;
  return map;
}

}  // namespace

const UsedTileSet* TiledMap::set_of(Gid gid) const {
  const auto after =
      std::ranges::upper_bound(sets, gid & gid_bits::number, {}, &UsedTileSet::first);
  if (after == sets.begin()) return nullptr;
  const UsedTileSet& set = *(after - 1);
  return set.tiles->has(set.id_of(gid)) ? &set : nullptr;
}

std::vector<fs::path> TiledMap::pictures() const {
  std::vector<fs::path> paths;
  const auto add = [&](const TiledElement& element) {
    if (element.kind == "image") paths.emplace_back(element.text("source"));
  };
  for_each_element(root, add);
  for (const UsedTileSet& set : sets) for_each_element(set.tiles->element(), add);
  return paths;
}

void TiledMap::load_templates(std::vector<std::string>& warnings) {
  for_each_element(root, [&](const TiledElement& object) {
    const std::string file = object.text("template");
    if (file.empty() || !templates.try_emplace(file).second) return;
    try {
      TiledMap loaded{.root = read_tiled_file(file, 1)};
      loaded.sets = tile_sets_of(loaded.root, sets);
      templates[file] = std::make_shared<const TiledMap>(std::move(loaded));
    } catch (const InputError& error) {
      warnings.push_back(
          fmt::format("{}; pictures leave out the objects of this template", error.what()));
    }
  });
  std::erase_if(templates, [](const auto& entry) { return !entry.second; });
}

void TiledMap::take_tile_sets(const TiledMap& other) {
  const std::vector<const TiledElement*> references = other.root.all("tileset");
  for (std::size_t index = 0; index < other.sets.size(); ++index) {
    UsedTileSet set = other.sets[index];
    if (std::ranges::count(sets, set.label, &UsedTileSet::label) > 0) continue;
    set.first = sets.empty() ? 1 : sets.back().first + std::max(1, sets.back().tiles->end());
    TiledElement reference = *references[index];
    reference.set("firstgid", set.first);
    root.children.insert(std::ranges::find_if(root.children, &TiledElement::is_layer),
                         std::move(reference));
    sets.push_back(std::move(set));
    path.clear();
  }
}

void TiledMap::number_layer(TiledElement& layer) {
  int id = root.integer("nextlayerid", 1);
  for_each_element(root, [&](const TiledElement& element) {
    if (element.is_layer()) id = std::max(id, element.integer("id", 0) + 1);
  });
  root.set("nextlayerid", id + 1);
  layer.set("id", id);
}

bool share_a_file(const UsedTileSet& one, const UsedTileSet& other) {
  std::error_code ignored;
  return fs::equivalent(one.file, other.file, ignored);
}

std::string label_for(const TiledTileSet& tiles, const std::vector<UsedTileSet>& others) {
  std::string name = tiles.element().text("name", "tiles");
  // These join the parts of a cell's name.
  std::ranges::replace_if(name, [](char c) { return c == '+' || c == ':'; }, '_');
  // A word that starts with "tag:" names a tag.
  std::string label = name == "tag" ? "tag_" : name;
  for (int count = 2; std::ranges::count(others, label, &UsedTileSet::label) > 0; ++count) {
    label = fmt::format("{}({})", name, count);
  }
  return label;
}

TiledMap tiled_map_of(TiledElement root, std::uint64_t most_cells,
                      const std::vector<UsedTileSet>& known) {
  TiledMap map{.layout = TiledLayout::of(root)};
  const CellBox box = join_chunks(root, most_cells);
  map.layout.origin = box.origin;
  map.layout.shape = box.shape;
  Stagger& stagger = map.layout.stagger;
  if (map.layout.grid_type() != GridType::square) stagger.even = stagger.shifted(box.origin);

  map.sets = tile_sets_of(root, known);
  map.root = std::move(root);
  check_gids(map);
  return map;
}

TiledMap load_tiled_map(const fs::path& path, std::uint64_t most_cells,
                        const std::vector<UsedTileSet>& known) {
  TiledElement root = read_tiled_file(path, most_cells);
  if (root.kind != "map") root = map_for_tile_set(root, path);
  TiledMap map = tiled_map_of(std::move(root), most_cells, known);
  for (UsedTileSet& set : map.sets) {
    const auto same = std::ranges::find(known, set.tiles, &UsedTileSet::tiles);
    if (same != known.end()) {
      set.project = same->project;
    } else if (uses_classes(set.tiles->element())) {
      set.project = TiledProject::of(path);
      if (set.project.empty() && !set.file.empty()) set.project = TiledProject::of(set.file);
    }
  }
  map.path = path;
  return map;
}

TiledElement new_tiled_map(TiledElement tile_set, int cell_width, int cell_height) {
  tile_set.attributes.insert(tile_set.attributes.begin(), {"firstgid", "1"});
  TiledElement layer{"layer", {{"id", "1"}, {"name", "Tiles"}, {"width", "1"}, {"height", "1"}}};
  layer.make("data").gids = {0};
  return {"map",
          {{"version", "1.8"},
           {"orientation", "orthogonal"},
           {"renderorder", "right-down"},
           {"width", "1"},
           {"height", "1"},
           {"tilewidth", std::to_string(cell_width)},
           {"tileheight", std::to_string(cell_height)},
           {"infinite", "0"},
           {"nextlayerid", "2"},
           {"nextobjectid", "1"}},
          {std::move(tile_set), std::move(layer)}};
}

void state_stagger(TiledElement& map, const Stagger& stagger) {
  map.set("staggeraxis", stagger.axis == 0 ? "x" : "y");
  map.set("staggerindex", stagger.even ? "even" : "odd");
}

TiledElement document_of(TiledMap map) {
  const TiledLayout& layout = map.layout;
  const Point& size = layout.shape.size;
  const bool infinite = map.root.flag("infinite", false);
  if (!infinite) map.root.set_size(size[0], size[1]);
  if (!infinite && layout.grid_type() != GridType::square) state_stagger(map.root, layout.stagger);
  const TiledElement& chunk_size = map.root.child("editorsettings").child("chunksize");
  for (TiledElement* layer : tile_layers(map.root)) {
    layer->set_size(size[0], size[1]);
    if (infinite) cut_into_chunks(*layer, {layout.origin, layout.shape}, chunk_size);
  }
  return std::move(map.root);
}

}  // namespace tilewright

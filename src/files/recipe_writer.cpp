// A Content as the JSON of a recipe. Each part is the reverse of a reader in the layer `recipe`.

#include "base/fail.hpp"
#include "base/names.hpp"
#include "content/cell_shape.hpp"
#include "content/colour_names.hpp"
#include "files/format_table.hpp"
#include "files/recipe_files.hpp"
#include "formats/tiled/stacks.hpp"
#include "mesh/outline.hpp"
#include "recipe/writing.hpp"

namespace tilewright {
namespace {

// The rules.

bool is_from_tiled(const Content& content) {
  return content.tiled && content.tiled->gave_rules;
}

JsonText json_of_modules(const Content& content, RecipeFiles& files) {
  JsonText names = JsonText::list();
  fs::path last;
  for (const TileEntry& tile : content.tiles) {
    if (!tile.figure || tile.figure->file.empty() || tile.figure->file == last) continue;
    names.add(files.linked(last = tile.figure->file));
  }
  JsonText json = JsonText::object({{"files", names}});
  if (!content.finds_sockets) json.set("sockets", false);
  const Figure& figure = *content.tiles[0].figure;
  if (!figure.voxels.colours.empty()) return json;
  const float width = figure.cell_size[0] / Outline(content.grid).box().x;
  return json.set("cell", JsonText::list(std::array{width, figure.cell_size[2]}));
}

JsonText json_of_art(const TileEntry& tile, const Content& content, RecipeFiles& files) {
  // A tile from a folder has its picture as its place.
  if (!files.copies() && tile.place != content.place && extension_of(tile.place) == ".png" &&
      is_plain_file(tile.place) && !tile.sockets.empty()) {
    return files.lone(tile.place);
  }
  const auto picture = [&](const Image& art) { return files.picture(art, tile.name); };
  return tile.art.size() == 1 ? picture(tile.art.front()) : JsonText::list(tile.art, picture);
}

JsonText json_of_sockets(const Sockets& sockets, const CellShape& cell) {
  JsonText json = JsonText::object();
  for (const std::string& side : cell.sides) {
    if (sockets.contains(side)) json.set(side, one_or_list(sockets.at(side)));
  }
  return json;
}

JsonText json_of_corners(std::span<const std::string> corners, const CellShape& cell) {
  JsonText lower = JsonText::list(corners.first(cell.corners));
  if (std::ssize(corners) == cell.corners) return lower;
  return JsonText::list().add(lower).add(JsonText::list(corners.subspan(cell.corners)));
}

JsonText json_of_tile(const TileEntry& tile, const CellShape& cell, const Content& content,
                      RecipeFiles& files) {
  JsonText json = JsonText::object({{"name", tile.name}});
  if (tile.weight) json.set("weight", tile.weight);
  std::vector<std::string> tags = tile.tags;
  // A tile from Tiled has that tag in any case.
  if (is_from_tiled(content)) std::erase(tags, tile.name);
  json.set_if_any("tags", JsonText::list(tags));
  if (tile.letter) json.set("symmetry", name_of(*tile.letter));
  if (tile.turns || tile.figure) json.set("turns", tile.turns);
  if (tile.mirror) json.set("mirror", true);
  if (!tile.rotations.empty()) json.set("rotations", one_or_list(tile.rotations));
  if (tile.colour) json.set("colour", colour_name(*tile.colour));
  if (!tile.art.empty() && !is_from_tiled(content)) {
    json.set("image", json_of_art(tile, content, files));
  }
  if (!tile.corners.empty()) json.set("corners", json_of_corners(tile.corners, cell));
  json.set_if_any(
      "sockets", json_of_sockets(tile.corners.empty() ? tile.sockets : tile.between_corners, cell));
  if (!tile.is_module()) return json;

  const auto json_of_part = [&](const ModulePart& part) {
    return JsonText::object({{"at", JsonText::list(std::span(part.at).first(tile.extent.dims))}})
        .set_if_any("tags", JsonText::list(part.tags))
        .set_if_any("sockets", json_of_sockets(part.sockets, cell));
  };
  json.set("size", JsonText::list(tile.extent.sizes()));
  return json.set_if_any("parts", JsonText::list(tile.parts, json_of_part));
}

JsonText json_of_tiles(const Content& content, RecipeFiles& files) {
  const CellShape cell = cell_shape(content.grid);
  const auto& turned = content.learning.turned_tiles;
  JsonText tiles = JsonText::list();
  std::set<std::string_view> places;
  for (const TileEntry& tile : content.tiles) {
    // A turn that shares its original's entry comes and goes with the symmetry.
    const bool is_shared = !content.samples.empty() && !places.insert(tile.place).second;
    if (is_shared && !turned.empty() && !turned.contains(tile.name)) continue;
    tiles.add(json_of_tile(tile, cell, content, files));
  }
  return tiles;
}

/// A graph's labels are those that "allow" has, in its order, even with no pair.
JsonText json_of_pairs(const std::vector<Pair>& pairs, const std::vector<std::string>& labels) {
  std::map<std::string, JsonText> by_label;
  for (const Pair& pair : pairs) {
    JsonText& list = by_label.try_emplace(pair.label, JsonText::list()).first->second;
    list.add(JsonText::list(std::array{pair.first.words, pair.second.words}, one_or_list));
  }
  JsonText json = JsonText::object();
  for (const std::string& label : labels) json.set(label, JsonText::list());
  for (auto& [label, list] : by_label) json.set(label, std::move(list));
  return json;
}

/// Voxels and Merrell's models say more than their cells do: which value is empty space. Levels as
/// text say in what form results are written.
bool is_kept_in_its_file(const Sample& sample) {
  if (!format_of(sample.place).holds_more_than_cells || !is_plain_file(sample.place)) return false;
  const Map stored = load_map(sample.place).map;
  const Map& map = sample.map;
  // Whether a voxel's name has its index depends on the samples before it.
  const auto plain = [](std::string_view name) { return name.substr(0, name.find('-', 1)); };
  return stored.shape == map.shape && stored.cells == map.cells &&
         std::ranges::equal(stored.tiles, map.tiles, {}, plain, plain);
}

JsonText json_of_model(const Content& content) {
  const Learning& learning = content.learning;
  JsonText json = JsonText::object({{"type", name_of(learning.type)}});
  // A recipe that gives `n` has no classes of colour.
  if (learning.type == ModelType::overlapping && content.colour_classes.empty()) {
    const std::vector<int>& sides = learning.n.sides;
    json.set("n", sides.size() == 1 ? JsonText(sides.front()) : JsonText::list(sides));
  }
  if (content.grid.is_lattice()) json.set("symmetry", learning.symmetry);
  json.set("wrap_input", learning.wrap_input);
  if (learning.ground) json.set("ground", true);
  if (learning.keep_ends) json.set("keep_ends", true);
  if (learning.equal_weights) json.set("equal_weights", true);
  if (!learning.mirror) json.set("mirror", false);
  json.set_if_any("never_turned", JsonText::list(learning.never_turned));
  json.set_if_any("never_mirrored", JsonText::list(learning.never_mirrored));
  return json;
}

void write_rules(const Content& content, RecipeFiles& files, JsonText& root) {
  if (is_from_tiled(content)) root.set("tiled", files.tiled(content.tiled->naming_map()));
  if (!content.tiles.empty() && content.tiles[0].figure) {
    root.set("modules", json_of_modules(content, files));
  }
  JsonText materials = JsonText::object();
  for (const auto& [name, colour] : content.materials) materials.set(name, colour_name(colour));
  root.set_if_any("materials", materials).set_if_any("tiles", json_of_tiles(content, files));
  JsonText fits = JsonText::object();
  for (const auto& [label, others] : content.fits) fits.set(label, one_or_list(others));
  root.set_if_any("fits", fits);
  root.set_if_any("allow", json_of_pairs(content.allow, content.grid.labels));
  root.set_if_any("forbid", json_of_pairs(content.forbid, {}));
  if (content.turn_pairs) root.set("turn_pairs", true);
  const auto json_of_round = [](const auto& round) { return JsonText::list(round); };
  const auto json_of_images = [](const auto& pair) {
    return JsonText::list(std::array{pair.first, pair.second});
  };
  root.set_if_any("turned", JsonText::list(content.drawn.turned, json_of_round));
  root.set_if_any("mirrored", JsonText::list(content.drawn.mirrored, json_of_images));
  if (content.samples.empty()) return;

  const auto json_of_sample = [&](const Sample& sample) {
    JsonText json = is_kept_in_its_file(sample)
                        ? JsonText::object({{"file", files.lone(sample.place)}})
                        : files.map(sample.map, "sample", true);
    if (sample.weight != 1) json.set("weight", sample.weight);
    return json;
  };
  root.set("samples", JsonText::list(content.samples, json_of_sample));
  root.set("model", json_of_model(content));
}

// The grid.

bool has_hexagonal_outline(const Grid& grid) {
  return grid.type == GridType::hexagon && !grid.absent.empty() && !grid.wrap[0] && !grid.wrap[1] &&
         std::ranges::equal(outside_hexagon(grid), grid.absent, std::less_equal());
}

void describe_lattice(const Grid& grid, JsonText& json) {
  const bool rows = grid.stagger.axis == 1;
  if (grid.type == GridType::hexagon) json.set("orientation", rows ? "pointy" : "flat");
  if (grid.type == GridType::staggered) json.set("stagger", rows ? "rows" : "columns");
  if (grid.is_staggered()) json.set("shift", grid.stagger.even ? "even" : "odd");
  if (has_hexagonal_outline(grid)) json.set("outline", "hexagon");
  json.set("size", JsonText::list(grid.shape.sizes()));
}

void describe_mesh(const Grid& grid, const MeshOrigin& origin, RecipeFiles& files, JsonText& json) {
  if (origin.irregular_seed) {
    json.set("type", "irregular").set("seed", origin.irregular_seed);
    json.set("size", JsonText::list(grid.shape.sizes()));
    return;
  }
  if (origin.sphere_divisions) {
    json.set("type", "sphere").set("divisions", origin.sphere_divisions);
    json.set("faces", grid.has_triangles() ? "triangles" : "quads");
  } else if (origin.file.empty()) {
    fail(grid.place, "a recipe names the file of its mesh, and this has none");
  } else {
    json.set("file", files.lone(origin.file));
  }
  if (grid.shape.dims > 2) json.set("layers", grid.shape.size[2]);
}

void describe_graph(const Grid& grid, JsonText& json) {
  const auto json_of_edge = [&](const GridEdge& edge) {
    return JsonText::list(std::array{edge.from, edge.to}).add(grid.labels[edge.side / 2]);
  };
  const auto json_of_position = [](const std::array<float, 2>& at) { return JsonText::list(at); };
  json.set("size", JsonText::list(grid.shape.sizes()));
  json.set("edges", JsonText::list(grid.edges, json_of_edge));
  json.set_if_any("positions", JsonText::list(grid.positions, json_of_position));
  if (grid.columns) json.set("columns", grid.columns);
}

JsonText json_of_grid(const Content& content, RecipeFiles& files) {
  const Grid& grid = content.grid;
  JsonText json = JsonText::object({{"type", name_of(grid.type)}});
  if (grid.is_lattice()) describe_lattice(grid, json);
  if (grid.type == GridType::mesh) describe_mesh(grid, content.mesh_origin, files, json);
  if (grid.type == GridType::graph) describe_graph(grid, json);
  JsonText wrapped = JsonText::list();
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    if (grid.wrap[axis]) wrapped.add(axis_names.substr(axis, 1));
  }
  return json.set("wrap", wrapped.empty() ? false : wrapped);
}

// The steering.

JsonText json_of_mask(const Mask& mask, RecipeFiles& files) {
  const bool first = mask.inside.front();
  Map map{mask.shape, {first ? "#" : ".", first ? "." : "#"}};
  for (const bool inside : mask.inside) map.cells.push_back(inside == first ? 0 : 1);
  return files.map(map, "mask");
}

JsonText json_of_noise(const Noise& noise, const Band& band) {
  JsonText json = JsonText::object();
  if (!noise.name.empty()) json.set("name", noise.name);
  json.set("scale", noise.scale).set("octaves", noise.octaves);
  if (noise.seed) json.set("seed", exact_number(static_cast<std::int64_t>(*noise.seed)));
  json.set("min", std::max(static_cast<double>(band.min) / Noise::levels, 0.0));
  return json.set("max", std::min((static_cast<double>(band.max) + 1) / Noise::levels, 1.0));
}

JsonText json_of_height(const Band& band) {
  JsonText json = JsonText::object();
  if (band.min >= 0) json.set("min", band.min);
  if (band.max != Band{}.max) json.set("max", band.max);
  return json;
}

/// A rectangle has no open ends, so those are put further out than a map reaches.
JsonText json_of_rectangle(std::span<const Band> axes) {
  constexpr std::int64_t far_out = std::int64_t{1} << 51;
  JsonText at = JsonText::list();
  JsonText size = JsonText::list();
  for (const Band& band : axes) {
    const std::int64_t first = band.min == Band{}.min ? -far_out : band.min;
    const std::int64_t last = band.max == Band{}.max ? std::max(far_out, first) : band.max;
    at.add(exact_number(first));
    size.add(exact_number(static_cast<std::uint64_t>(last) - first + 1));
  }
  return JsonText::object({{"at", at}, {"size", size}});
}

JsonText json_of_scope(const Scope& scope, RecipeFiles& files) {
  JsonText json = JsonText::object();
  JsonText noises = JsonText::list();
  std::optional<Band> height;
  std::vector<Band> axes;
  const auto narrow = [](Band& to, const Band& by) {
    to.min = std::max(to.min, by.min);
    to.max = std::min(to.max, by.max);
  };
  for (const Band& band : scope.bands) {
    if (const auto* noise = std::get_if<Noise>(&band.measure)) {
      noises.add(json_of_noise(*noise, band));
    } else if (const auto* along = std::get_if<Along>(&band.measure)) {
      axes.resize(std::max<std::size_t>(axes.size(), along->axis + 1));
      narrow(axes[along->axis], band);
    } else {
      narrow(height ? *height : height.emplace(), band);
    }
  }
  if (height) json.set("height", json_of_height(*height));
  if (!axes.empty()) json.set("rect", json_of_rectangle(axes));
  json.set_if_any("noise", noises);
  if (scope.mask) json.set("mask", json_of_mask(*scope.mask, files));
  if (scope.outside) json.set("outside", true);
  return json;
}

JsonText json_of_factors(const std::vector<Factor>& factors) {
  JsonText json = JsonText::object();
  for (const Factor& factor : factors) {
    for (const std::string& word : factor.tiles.words) json.set(word, factor.times);
  }
  return json;
}

JsonText json_of_density(const DensityMap& density, RecipeFiles& files) {
  Image picture{density.shape.size[0], density.shape.size[1]};
  for (const std::uint8_t grey : density.greys) picture.pixels.push_back({grey, grey, grey, 255});
  return files.picture(picture, "density");
}

JsonText json_of_legend(const Painting& painting) {
  JsonText legend = JsonText::object();
  for (const auto& [name, tiles] : painting.legend) {
    legend.set(name, tiles.words.empty() ? nullptr : one_or_list(tiles.words));
  }
  return legend;
}

JsonText json_of_painting(const Painting& painting, const char* name, RecipeFiles& files) {
  JsonText json = files.map(painting.map, name, painting.is_picture);
  return json.set_if_any("legend", json_of_legend(painting));
}

JsonText json_of_coarse(const CoarseMap& coarse, RecipeFiles& files) {
  JsonText json = coarse.content
                      ? JsonText::object({{"recipe", json_of_recipe(*coarse.content, files)}})
                      : files.map(coarse.painting.map, "coarse", coarse.painting.is_picture);
  json.set_if_any("legend", json_of_legend(coarse.painting));
  if (coarse.margin) json.set("margin", coarse.margin);
  if (coarse.between) json.set("between", one_or_list(coarse.between->words));
  return json;
}

JsonText json_of_partial(const Content& content, RecipeFiles& files) {
  Painting partial = *content.steering.partial;
  // Some of the outline may have come from this map, and has been moved to the grid.
  for (std::size_t cell = 0; cell < content.grid.absent.size(); ++cell) {
    if (content.grid.absent[cell] && partial.map.shape == content.grid.shape) {
      partial.map.cells[cell] = Map::absent;
    }
  }
  JsonText json = json_of_painting(partial, "kept", files);
  const auto json_of_part = [&](const Scope& scope) { return json_of_scope(scope, files); };
  return json.set_if_any("reroll", JsonText::list(content.steering.reroll, json_of_part));
}

JsonText json_of_background(const Painting& background, RecipeFiles& files) {
  const Map& map = background.map;
  const bool one_word = map.cells.size() == 1 && map.cells[0] >= 0 && map.tiles.size() == 1 &&
                        background.legend.empty() && !background.is_picture;
  return one_word ? map.tiles[0] : json_of_painting(background, "background", files);
}

void write_steering(const Content& content, RecipeFiles& files, JsonText& root) {
  const Steering& steering = content.steering;
  JsonText groups = JsonText::object();
  for (const auto& [name, members] : steering.groups)
    groups.set(name, JsonText::list(members.words));
  const auto json_of_region = [&](const Region& region) {
    JsonText json = json_of_scope(region.scope, files);
    if (region.tiles) json.set("tiles", one_or_list(region.tiles->words));
    if (region.density) json.set("density", json_of_density(*region.density, files));
    return json.set_if_any("weights", json_of_factors(region.weights));
  };
  root.set_if_any("groups", groups);
  root.set_if_any("constraints", JsonText::list(steering.constraints, json_of_constraint));
  root.set_if_any("regions", JsonText::list(steering.regions, json_of_region));
  root.set_if_any("never", JsonText::list(steering.never, [&](const Painting& painting) {
                    return json_of_painting(painting, "never", files);
                  }));
  if (steering.coarse) root.set("coarse", json_of_coarse(*steering.coarse, files));
  if (steering.partial) root.set("complete", json_of_partial(content, files));
  if (steering.outline) root.set("mask", json_of_mask(*steering.outline, files));

  // A recipe that states equal weights and no more means `weighted`, and a bare file does not.
  const bool would_be_weighted = !content.samples.empty() && content.learning.equal_weights &&
                                 !steering.likeness && steering.algorithm != oldest_algorithm;
  if (steering.frequencies || would_be_weighted) {
    root.set("frequencies", name_of(steering.frequencies.value_or(Frequencies::match)));
  }
  if (steering.likeness) root.set("likeness", steering.likeness);
  if (steering.algorithm) root.set("algorithm", steering.algorithm);
  if (steering.cluster_like_samples) root.set("clustering", "samples");
  root.set_if_any("clustering", json_of_factors(steering.clusters));
  if (content.background) root.set("background", json_of_background(*content.background, files));
}

}  // namespace

JsonText json_of_recipe(const Content& content, RecipeFiles& files) {
  JsonText root = JsonText::object({{"version", 1}});
  write_rules(content, files, root);
  root.set("grid", json_of_grid(content, files));
  write_steering(content, files, root);
  root.set_if_any("search", json_of_search(content));
  return root;
}

}  // namespace tilewright

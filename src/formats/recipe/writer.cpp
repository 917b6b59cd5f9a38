// A recipe's rules. Its grid and its steering have writers of their own.
#include "formats/recipe/writer.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "base/names.hpp"
#include "content/cell_shape.hpp"
#include "content/colour_names.hpp"
#include "content/figure.hpp"
#include "formats/io/files.hpp"
#include "formats/io/output_set.hpp"
#include "formats/load.hpp"
#include "formats/recipe/sections.hpp"
#include "formats/tiled/stacks.hpp"
#include "mesh/outline.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

/// A graph's labels are those that "allow" has, in its order, even with no pair.
JsonText json_of_pairs(const std::vector<Pair>& pairs, const std::vector<std::string>& labels) {
  std::map<std::string, JsonText> by_label;
  for (const Pair& pair : pairs) {
    by_label.try_emplace(pair.label, JsonText::list())
        .first->second.add(JsonText::list()
                               .add(one_or_list(pair.first.words))
                               .add(one_or_list(pair.second.words)));
  }
  JsonText json = JsonText::object();
  for (const std::string& label : labels) json.set(label, JsonText::list());
  for (auto& [label, list] : by_label) json.set(label, std::move(list));
  return json;
}

JsonText json_of_model(const Content& content) {
  const Learning& learning = content.learning;
  const bool overlapping = learning.type == ModelType::overlapping;
  JsonText json = JsonText::object();
  json.set("type", name_of(learning.type));
  // A recipe that gives `n` has no classes of colour.
  if (const std::vector<int>& sides = learning.n.sides;
      overlapping && content.colour_classes.empty()) {
    json.set("n", sides.size() == 1 ? JsonText(sides.front()) : JsonText::list(sides));
  }
  if (content.grid.is_lattice()) json.set("symmetry", learning.symmetry);
  json.set("wrap_input", learning.wrap_input);
  if (learning.ground) json.set("ground", true);
  if (learning.keep_ends) json.set("keep_ends", true);
  if (learning.equal_weights) json.set("equal_weights", true);
  return json;
}

/// Voxels and Merrell's models say more than their cells do: which value is empty space. Levels as
/// text say in what form results are written.
bool is_kept_in_its_file(const Sample& sample) {
  const std::string extension = extension_of(sample.place);
  if ((extension != ".vox" && extension != ".txt") || !is_file(sample.place)) return false;
  const Map stored = load_map(sample.place);
  const Map& map = sample.map;
  // Whether a voxel's name has its index depends on the samples before it.
  const auto plain = [](std::string_view name) { return name.substr(0, name.find('-', 1)); };
  return stored.shape == map.shape && stored.cells == map.cells &&
         std::ranges::equal(stored.tiles, map.tiles, {}, plain, plain);
}

class RulesWriter {
 public:
  RulesWriter(const Content& content, RecipeFiles& files)
      : content_(content), files_(files), cell_(cell_shape(content.grid)) {}

  void write(JsonText& root) {
    if (is_from_tiled()) root.set("tiled", files_.tiled(content_.tiled->naming_map()));
    if (!content_.tiles.empty() && content_.tiles[0].figure) root.set("modules", json_of_modules());
    JsonText materials = JsonText::object();
    for (const auto& [name, colour] : content_.materials) {
      materials.set(name, colour_name(colour));
    }
    root.set_if_any("materials", std::move(materials));
    JsonText tiles = JsonText::list();
    std::set<std::string_view> places;
    for (const TileEntry& tile : content_.tiles) {
      // A turn that shares its original's entry comes and goes with the symmetry.
      const auto& turned = content_.learning.turned_tiles;
      const bool is_shared = !content_.samples.empty() && !places.insert(tile.place).second;
      if (turned.empty() || turned.contains(tile.name) || !is_shared) tiles.add(json_of(tile));
    }
    root.set_if_any("tiles", std::move(tiles));
    JsonText allow = json_of_pairs(content_.allow, content_.grid.labels);
    root.set_if_any("allow", std::move(allow));
    if (!content_.forbid.empty()) root.set("forbid", json_of_pairs(content_.forbid, {}));
    if (content_.turn_pairs) root.set("turn_pairs", true);
    if (!content_.samples.empty()) {
      root.set("samples", json_of_samples()).set("model", json_of_model(content_));
    }
  }

 private:
  [[nodiscard]] bool is_from_tiled() const { return content_.tiled && content_.tiled->gave_rules; }

  JsonText json_of_art(const TileEntry& tile) {
    // A tile from a folder has its picture as its place.
    if (!files_.copies() && tile.place != content_.place && extension_of(tile.place) == ".png" &&
        is_file(tile.place) && !tile.sockets.empty()) {
      return files_.lone(tile.place);
    }
    if (tile.art.size() == 1) return files_.picture(tile.art.front(), tile.name);
    JsonText list = JsonText::list();
    for (const Image& art : tile.art) list.add(files_.picture(art, tile.name));
    return list;
  }

  void add_sockets(const Sockets& sockets, JsonText& owner) const {
    JsonText json = JsonText::object();
    for (const std::string& side : cell_.sides) {
      if (sockets.contains(side)) json.set(side, one_or_list(sockets.at(side)));
    }
    owner.set_if_any("sockets", std::move(json));
  }

  [[nodiscard]] JsonText json_of_corners(const std::vector<std::string>& corners) const {
    if (std::ssize(corners) == cell_.corners) return JsonText::list(corners);
    const auto upper = corners.begin() + cell_.corners;
    return JsonText::list()
        .add(JsonText::list(std::span(corners.begin(), upper)))
        .add(JsonText::list(std::span(upper, corners.end())));
  }

  void add_parts(const TileEntry& tile, JsonText& json) const {
    json.set("size", JsonText::list(tile.extent.sizes()));
    JsonText parts = JsonText::list();
    for (const ModulePart& part : tile.parts) {
      JsonText one = JsonText::object();
      one.set("at", JsonText::list(std::span(part.at).first(tile.extent.dims)));
      one.set_if_any("tags", JsonText::list(part.tags));
      add_sockets(part.sockets, one);
      parts.add(std::move(one));
    }
    json.set_if_any("parts", std::move(parts));
  }

  JsonText json_of(const TileEntry& tile) {
    JsonText json = JsonText::object().set("name", tile.name);
    if (tile.weight) json.set("weight", *tile.weight);
    std::vector<std::string> tags = tile.tags;
    // A tile from Tiled has that tag in any case.
    if (is_from_tiled()) std::erase(tags, tile.name);
    json.set_if_any("tags", JsonText::list(tags));
    if (tile.letter) {
      json.set("symmetry", name_of(*tile.letter));
    }
    if (tile.turns || tile.figure) json.set("turns", tile.turns);
    if (tile.mirror) json.set("mirror", true);
    if (tile.colour) json.set("colour", colour_name(*tile.colour));
    if (!tile.art.empty() && !is_from_tiled()) json.set("image", json_of_art(tile));
    if (!tile.corners.empty()) json.set("corners", json_of_corners(tile.corners));
    add_sockets(tile.corners.empty() ? tile.sockets : tile.between_corners, json);
    if (tile.is_module()) add_parts(tile, json);
    return json;
  }

  JsonText json_of_modules() {
    JsonText files = JsonText::list();
    fs::path last;
    for (const TileEntry& tile : content_.tiles) {
      if (!tile.figure || tile.figure->file.empty() || tile.figure->file == last) continue;
      files.add(files_.linked(last = tile.figure->file));
    }
    JsonText json = JsonText::object().set("files", std::move(files));
    const Figure& figure = *content_.tiles[0].figure;
    if (!figure.voxels.colours.empty()) return json;
    const float width = figure.cell_size[0] / Outline(content_.grid).box().x;
    return json.set("cell", JsonText::raw(fmt::format("[{}, {}]", width, figure.cell_size[2])));
  }

  JsonText json_of_samples() {
    JsonText list = JsonText::list();
    for (const Sample& sample : content_.samples) {
      list.add(is_kept_in_its_file(sample)
                   ? JsonText::object().set("file", files_.lone(sample.place))
                   : files_.map(sample.map, "sample", true));
    }
    return list;
  }

  const Content& content_;
  RecipeFiles& files_;
  CellShape cell_;
};

}  // namespace

JsonText json_of_recipe(const Content& content, RecipeFiles& files) {
  JsonText root = JsonText::object().set("version", 1);
  RulesWriter(content, files).write(root);
  root.set("grid", json_of_grid(content, files));
  write_steering(content, files, root);
  root.set_if_any("search", json_of_search(content));
  return root;
}

std::vector<fs::path> write_recipe(const Content& content, const fs::path& path,
                                   std::vector<fs::path> inputs,
                                   const std::optional<std::vector<fs::path>>& sources) {
  return write_output(std::move(inputs), path, [&](const Sink& sink, const CompanionSink& beside) {
    JsonText json = JsonText::object();
    const PlacedCompanions placed = beside([&](const std::string& stem) {
      RecipeFiles files(path, stem, sources);
      json = json_of_recipe(content, files);
      return std::move(files).companions();
    });
    if (!placed.stamp.empty()) json.set("companions", placed.stamp);
    sink(json.page());
  });
}

}  // namespace tilewright

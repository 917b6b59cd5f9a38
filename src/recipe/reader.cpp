#include "recipe/reader.hpp"

#include <utility>

#include "base/limits.hpp"
#include "content/cell_shape.hpp"
#include "content/colour_names.hpp"

namespace tilewright {
namespace {

std::vector<Pair> read_pairs(const JsonNode& root, const char* key) {
  std::vector<Pair> pairs;
  for (const auto& [label, list] : root.members(key)) {
    for (const JsonNode& pair : list.items()) {
      const std::vector<JsonNode> both = pair.one_or_more();
      if (both.size() != 2) pair.expected(R"(a pair such as ["a", "b"] or ["a", ["b", "c"]])");
      pairs.push_back({label, read_selector(both[0]), read_selector(both[1])});
    }
  }
  return pairs;
}

DrawnTurns read_drawn_turns(const JsonNode& root) {
  DrawnTurns drawn;
  for (const JsonNode& round : root.items("turned")) {
    if (!round.is<Json::List>()) round.expected(R"(a list of tiles such as ["-", "|"])");
    drawn.turned.push_back(round.labels());
  }
  for (const JsonNode& pair : root.items("mirrored")) {
    const std::vector<std::string> both = pair.labels();
    if (both.size() != 2) pair.expected(R"(a pair such as ["<", ">"])");
    drawn.mirrored.emplace_back(both[0], both[1]);
  }
  return drawn;
}

/// A file of Tiled's gives the tiles their art, and a map that is a sample gives the grid.
void check_against_tiled(const JsonNode& root, const Grid& stated, const Content& content) {
  for (const TileEntry& tile : content.tiles) {
    if (tile.art.empty()) continue;
    fail(tile.place, "a tile from Tiled has the art of its tile set, and no 'image'");
  }
  const std::optional<JsonNode> grid = root.find("grid");
  const auto require = [&](const char* key, bool agrees) {
    if (agrees || !grid || !grid->find(key)) return;
    fail(grid->at(key).place(), "the Tiled map gives the grid, and its own is another");
  };
  require("type", content.grid.type == stated.type);
  require("shift", content.grid.stagger.even == stated.stagger.even);
}

/// The keys whose files bring more than a Recipe can hold, and may choose the type of grid.
void read_rule_files(const JsonNode& root, const Folder& folder, Draft& draft) {
  Content& content = draft.content;
  if (const auto node = root.find("tiled")) {
    load_named_file(*node, folder, [&](const FileReader& reader, const auto& path) {
      reader.use_tiled(path, content);
    });
  }
  if (const auto node = root.find("modules")) {
    if (root.find("samples") || !content.samples.empty()) {
      fail(node->place(), "give 'modules' or 'samples', not both");
    }
    folder.files(node->place()).add_modules(root, folder, draft);
  }
  const Grid stated{.type = content.grid.type, .stagger = content.grid.stagger};
  if (const auto node = root.find("samples")) read_samples(*node, folder, draft);
  if (content.tiled) check_against_tiled(root, stated, content);
}

}  // namespace

Draft load_recipe_json(const std::filesystem::path& path, const FileReader& reader,
                       OpenRecipes open) {
  const std::string file = path.string();
  for (const std::filesystem::path& outer : open) {
    if (std::error_code ignored; std::filesystem::equivalent(outer, path, ignored)) {
      fail(file, "a recipe cannot generate its own coarse map");
    }
  }
  if (std::ssize(open) >= limits::nesting) {
    fail(file, "coarse maps are nested past the limit of {}", limits::nesting);
  }
  open.push_back(path);
  const Json json = parse_json(reader.bytes(path), file, "cells");
  return read_recipe(JsonNode(json, file), {path.parent_path(), &reader}, open);
}

Draft read_recipe(const JsonNode& root, const Folder& folder, const OpenRecipes& open,
                  std::vector<Sample> samples) {
  check_version(root);
  if (root.find("cells")) {
    fail(root.place(),
         "this is a result, not a recipe; to learn from it, list it in a recipe's 'samples'");
  }
  root.expect_keys({"$schema",     "version",  "tiled",      "tiles",      "materials",  "modules",
                    "allow",       "forbid",   "turn_pairs", "samples",    "model",      "grid",
                    "constraints", "groups",   "regions",    "coarse",     "complete",   "mask",
                    "frequencies", "likeness", "algorithm",  "clustering", "background", "search",
                    "companions",  "fits",     "never",      "turned",     "mirrored"});

  Recipe recipe{
      .samples = std::move(samples), .grid = read_grid(root, folder), .place = root.place()};
  for (const JsonNode& tile : root.items("tiles")) recipe.tiles.push_back(read_tile(tile, folder));
  for (const auto& [name, colour] : root.members("materials"))
    recipe.materials[name] = read_colour(colour);
  recipe.allow = read_pairs(root, "allow");
  recipe.forbid = read_pairs(root, "forbid");
  for (const auto& [label, others] : root.members("fits")) recipe.fits[label] = others.labels();
  if (const auto node = root.find("turn_pairs")) recipe.turn_pairs = node->boolean();
  recipe.drawn = read_drawn_turns(root);
  if (const auto node = root.find("model")) recipe.model = read_model(*node);
  recipe.steering = read_steering(root, folder, open);
  if (const auto node = root.find("background")) recipe.background = read_background(*node, folder);
  if (const auto node = root.find("search")) read_search(*node, recipe);

  Draft draft = draft_of(std::move(recipe));
  read_rule_files(root, folder, draft);
  // A label with no pairs is known only here.
  for (const char* key : {"allow", "forbid"}) {
    if (const auto node = root.find(key))
      node->expect_keys(cell_shape(draft.content.grid).pair_labels());
  }
  check_rules(draft);
  if (const auto node = root.find("complete")) read_partial(*node, folder, draft.content);
  check_steering(draft.content);
  return draft;
}

Selector read_selector(const JsonNode& node) {
  Selector selector{node.labels(), node.place()};
  if (selector.words.empty()) node.expected("at least one tile");
  return selector;
}

std::vector<int> read_position(const JsonNode& node) {
  std::vector<int> position;
  for (const JsonNode& item : node.one_or_more()) position.push_back(item.integer(0));
  if (position.empty() || position.size() > max_dims) node.expected("a position such as [2, 3]");
  return position;
}

double read_share(const JsonNode& node) {
  if (!(node.number() >= 0 && node.number() <= 1)) node.expected("a share from 0 to 1");
  return node.number();
}

Colour read_colour(const JsonNode& node) {
  const std::optional<Colour> colour = named_colour(node.text());
  if (!colour) node.expected("a colour as #rrggbb or #rrggbbaa");
  return *colour;
}

}  // namespace tilewright

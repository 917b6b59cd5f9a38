#include "recipe/recipe_rules.hpp"

#include <algorithm>
#include <string>

#include "base/suggest.hpp"
#include "recipe/recipe_json.hpp"

namespace tilewright {
namespace {

/// An axis or a label stands for its positive side.
JsonNode::Words pair_labels(const CellShape& cell) {
  JsonNode::Words labels;
  for (const std::string& side : cell.sides) {
    if (!side.starts_with('-')) labels.push_back(side.substr(side.starts_with('+') ? 1 : 0));
  }
  return labels;
}

std::vector<Pair> read_pairs(const JsonNode& by_label, const CellShape& cell) {
  by_label.expect_keys(pair_labels(cell));
  std::vector<Pair> pairs;
  for (const auto& [label, list] : by_label.members()) {
    for (const JsonNode& pair : list.items()) {
      const std::vector<JsonNode> both = pair.one_or_more();
      if (both.size() != 2) pair.expected(R"(a pair such as ["a", "b"] or ["a", ["b", "c"]])");
      pairs.push_back({label, read_selector(both[0]), read_selector(both[1])});
    }
  }
  return pairs;
}

void read_materials(const JsonNode& by_name, Content& content) {
  JsonNode::Words used;
  for (const TileEntry& tile : content.tiles) {
    used.insert(used.end(), tile.corners.begin(), tile.corners.end());
  }
  std::ranges::sort(used);
  used.erase(std::ranges::unique(used).begin(), used.end());
  for (const auto& [name, node] : by_name.members()) {
    if (!std::ranges::binary_search(used, name)) {
      fail(node.place(), "no tile has '{}' among its corners{}", name, did_you_mean(name, used));
    }
    content.materials[name] = read_colour(node);
  }
}

/// Rules are either learnt or listed, and a key of the other kind would be ignored.
void check_source_of_rules(const JsonNode& root, const Content& content) {
  const bool only_listed = content.samples.empty() && !root.find("modules") &&
                           !root.find("tiled") && content.grid.type == GridType::square;
  for (const TileEntry& tile : content.tiles) {
    if (!tile.letter || only_listed) continue;
    fail(tile.place, "'symmetry' needs a square grid, and no 'samples', 'modules' or 'tiled'");
  }
  if (content.samples.empty()) {
    if (content.tiles.empty() && !root.find("modules")) {
      fail(root.place(), "a recipe needs 'tiles' or 'samples' or 'modules'");
    }
    if (const auto model = root.find("model")) {
      for (const auto& [key, node] : model->members()) {
        if (key != "type" || node.text() != "tiled") {
          fail(node.place(), "this is about learning from 'samples', and the recipe has none");
        }
      }
    }
    return;
  }
  if (!content.allow.empty()) {
    fail(root.at("allow").place(), "a recipe with 'samples' learns its pairs from them");
  }
  for (const TileEntry& tile : content.tiles) {
    if (!tile.sockets.empty() || tile.turns || tile.mirror || tile.is_module()) {
      fail(tile.place,
           "with 'samples', a tile has no 'sockets', 'corners', 'size', 'turns' or 'mirror'");
    }
  }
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

}  // namespace

void read_rules(const JsonNode& root, const Folder& folder, Draft& draft) {
  Content& content = draft.content;
  read_grid(root, folder, draft);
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
  const CellShape cell = cell_shape(content.grid);
  if (const auto node = root.find("tiles")) content.tiles = read_tiles(*node, folder, cell);
  if (const auto node = root.find("materials")) read_materials(*node, content);
  if (const auto node = root.find("allow")) content.allow = read_pairs(*node, cell);
  if (const auto node = root.find("forbid")) content.forbid = read_pairs(*node, cell);
  if (const auto node = root.find("turn_pairs")) content.turn_pairs = node->boolean();
  const Grid stated{.type = content.grid.type, .stagger = content.grid.stagger};
  if (const auto node = root.find("samples")) read_samples(*node, folder, content);
  if (content.tiled) check_against_tiled(root, stated, content);
  if (const auto node = root.find("model")) read_model(*node, draft);
  check_source_of_rules(root, content);
}

}  // namespace tilewright

#include "recipe/recipe_json.hpp"

#include <memory>
#include <utility>

#include "base/limits.hpp"
#include "recipe/choice_settings.hpp"
#include "recipe/recipe_rules.hpp"

namespace tilewright {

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
  root.expect_keys({"$schema",   "version",    "tiled",       "tiles",       "materials",
                    "modules",   "allow",      "forbid",      "turn_pairs",  "samples",
                    "model",     "grid",       "constraints", "groups",      "regions",
                    "coarse",    "complete",   "mask",        "frequencies", "likeness",
                    "algorithm", "clustering", "background",  "search",      "companions"});

  Draft draft{{.samples = std::move(samples)}};
  read_rules(root, folder, draft);
  read_steering(root, folder, open, draft.content);
  read_choice_keys(root, draft.content);
  if (const auto node = root.find("search")) {
    draft.content.search = std::make_shared<const Json>(node->json());
  }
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

JsonNode::Words axis_words() {
  JsonNode::Words words;
  for (const char axis : axis_names) words.emplace_back(1, axis);
  return words;
}

JsonNode::Words side_words() {
  JsonNode::Words words(std::size_t{2} * max_dims);
  for (int side = 0; side < 2 * max_dims; ++side) words[side] = side_name(side);
  return words;
}

}  // namespace tilewright

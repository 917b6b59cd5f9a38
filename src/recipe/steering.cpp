// The recipe's keys that steer, apart from the kinds of constraint.
#include <map>
#include <memory>

#include "recipe/reader.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

std::vector<Factor> read_factors(const JsonNode& by_tiles) {
  std::vector<Factor> factors;
  for (const auto& [word, times] : by_tiles.members()) {
    factors.push_back({{{word}, times.place()}, times.number()});
  }
  return factors;
}

Region read_region(const JsonNode& node, const Folder& folder) {
  Region region{.scope = read_scope(node, folder, {"tiles", "weights"}), .place = node.place()};
  if (const auto tiles = node.find("tiles")) region.tiles = read_selector(*tiles);
  if (const auto weights = node.find("weights")) region.weights = read_factors(*weights);
  return region;
}

/// A recipe that is written in place, or the name of its file.
Content read_inner_recipe(const JsonNode& node, const Folder& folder, const OpenRecipes& open) {
  if (!node.is<std::string>()) return settle(read_recipe(node, folder, open), {});
  return load_named_file(node, folder, [&](const FileReader& reader, const fs::path& path) {
    return settle(load_recipe_json(path, reader, open), {});
  });
}

CoarseMap read_coarse(const JsonNode& node, const Folder& folder, const OpenRecipes& open) {
  if (node.is<std::string>()) return {read_painting(node, folder)};
  node.expect_keys({"file", "rows", "layers", "recipe", "legend", "margin", "between"});
  CoarseMap coarse;
  if (const auto recipe = node.find("recipe")) {
    if (node.find("file") || node.find("rows") || node.find("layers")) {
      fail(node.place(), "give one of 'file', 'rows', 'layers' and 'recipe'");
    }
    coarse.content = std::make_shared<const Content>(read_inner_recipe(*recipe, folder, open));
    coarse.painting = {.legend = read_legend(node), .place = node.place()};
  } else {
    coarse.painting = read_painting(node, folder);
  }
  if (const auto margin = node.find("margin")) coarse.margin = margin->integer(0);
  if (const auto between = node.find("between")) coarse.between = read_selector(*between);
  return coarse;
}

void read_clustering(const JsonNode& node, Steering& steering) {
  if (node.is<std::string>()) {
    steering.cluster_like_samples = node.one_of({"none", "samples"}, "clustering") == 1;
  } else {
    steering.clusters = read_factors(node);
  }
}

}  // namespace

void read_partial(const JsonNode& node, const Folder& folder, Content& content) {
  Steering& steering = content.steering;
  if (!node.is<std::string>()) {
    node.expect_keys({"file", "rows", "layers", "legend", "reroll"});
    if (const auto parts = node.find("reroll")) {
      for (const JsonNode& part : parts->one_or_more()) {
        steering.reroll.push_back(read_scope(part, folder, {}));
      }
    }
  }
  steering.partial = read_painting(node, folder, &content);
}

Painting read_background(const JsonNode& node, const Folder& folder) {
  if (!node.is<Json::Object>()) return plain_background(node.label(), node.place());
  node.expect_keys({"file", "rows", "layers", "legend"});
  return read_painting(node, folder);
}

Steering read_steering(const JsonNode& root, const Folder& folder, const OpenRecipes& open) {
  Steering steering;
  for (const JsonNode& item : root.items("constraints"))
    steering.constraints.push_back(read_constraint(item));
  for (const auto& [name, members] : root.members("groups"))
    steering.groups.push_back({name, read_selector(members)});
  for (const JsonNode& item : root.items("regions"))
    steering.regions.push_back(read_region(item, folder));
  if (const auto node = root.find("coarse")) steering.coarse = read_coarse(*node, folder, open);
  if (const auto node = root.find("mask")) steering.outline = read_mask(*node, folder);
  if (const auto node = root.find("clustering")) read_clustering(*node, steering);
  if (const auto node = root.find("frequencies"))
    steering.frequencies = read_name<Frequencies>(*node, "frequencies");
  if (const auto node = root.find("likeness")) steering.likeness = node->number();
  if (const auto node = root.find("algorithm"))
    steering.algorithm = node->integer(oldest_algorithm, newest_algorithm);
  return steering;
}

}  // namespace tilewright

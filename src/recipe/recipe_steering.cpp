// The recipe's keys that steer, apart from the kinds of constraint.
#include <map>
#include <memory>

#include "recipe/recipe_json.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

/// Puts each group after those that it names.
std::vector<TileGroup> members_first(const std::vector<TileGroup>& groups) {
  std::map<std::string_view, std::vector<std::size_t>> named_by;
  for (const TileGroup& group : groups) named_by.try_emplace(group.name);
  std::vector<std::size_t> waits(groups.size());
  std::vector<TileGroup> ordered;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    for (const std::string& word : groups[index].members.words) {
      const auto member = named_by.find(word);
      if (member == named_by.end()) continue;
      member->second.push_back(index);
      ++waits[index];
    }
    if (waits[index] == 0) ordered.push_back(groups[index]);
  }
  for (std::size_t next = 0; next < ordered.size(); ++next) {
    for (const std::size_t index : named_by.at(ordered[next].name)) {
      if (--waits[index] == 0) ordered.push_back(groups[index]);
    }
  }
  if (ordered.size() == groups.size()) return ordered;
  const TileGroup& stuck = groups[std::ranges::max_element(waits) - waits.begin()];
  fail(stuck.members.place,
       "'{}', or a group in it, contains itself; a group cannot share its name with a tile",
       stuck.name);
}

std::vector<TileGroup> read_groups(const JsonNode& by_name) {
  std::vector<TileGroup> groups;
  for (const auto& [name, members] : by_name.members()) {
    groups.push_back({name, read_selector(members)});
  }
  return members_first(groups);
}

std::vector<Factor> read_factors(const JsonNode& by_tiles, double least) {
  constexpr double most = 1e6;
  std::vector<Factor> factors;
  for (const auto& [word, times] : by_tiles.members()) {
    if (!(times.number() >= least && times.number() <= most)) {
      times.expected(fmt::format("a number from {} to {}", least, most));
    }
    factors.push_back({{{word}, times.place()}, times.number()});
  }
  return factors;
}

Region read_region(const JsonNode& node, const Folder& folder) {
  Region region{.scope = read_scope(node, folder, {"tiles", "weights"}), .place = node.place()};
  if (const auto tiles = node.find("tiles")) region.tiles = read_selector(*tiles);
  if (const auto weights = node.find("weights")) region.weights = read_factors(*weights, 0);
  if (!region.tiles && region.weights.empty()) {
    fail(node.place(), "a region needs 'tiles' or 'weights'");
  }
  return region;
}

/// A recipe that is written in place, or the name of its file.
Content read_inner_recipe(const JsonNode& node, const Folder& folder, const OpenRecipes& open) {
  const auto finish = [](Draft draft, const std::string& place) {
    draft.content.place = place;
    return settle(std::move(draft), {});
  };
  if (!node.is<std::string>()) return finish(read_recipe(node, folder, open), node.place());
  return load_named_file(node, folder, [&](const FileReader& reader, const fs::path& path) {
    return finish(load_recipe_json(path, reader, open), path.string());
  });
}

CoarseMap read_coarse(const JsonNode& node, const Folder& folder, const OpenRecipes& open) {
  if (node.is<std::string>()) return {read_painting(node, folder)};
  node.expect_keys({"file", "rows", "layers", "recipe", "legend", "margin", "between"});
  CoarseMap coarse;
  if (const auto content = node.find("recipe")) {
    if (node.find("file") || node.find("rows") || node.find("layers")) {
      fail(node.place(), "give one of 'file', 'rows', 'layers' and 'recipe'");
    }
    coarse.content = std::make_shared<const Content>(read_inner_recipe(*content, folder, open));
    coarse.painting = {.legend = read_legend(node), .place = node.place()};
  } else {
    coarse.painting = read_painting(node, folder);
  }
  if (const auto margin = node.find("margin")) coarse.margin = margin->integer(0);
  if (const auto between = node.find("between")) coarse.between = read_selector(*between);
  return coarse;
}

void read_partial(const JsonNode& node, const Folder& folder, Content& content) {
  Steering& steering = content.steering;
  if (!node.is<std::string>()) {
    node.expect_keys({"file", "rows", "layers", "legend", "reroll"});
    if (const auto parts = node.find("reroll")) {
      for (const JsonNode& part : parts->one_or_more()) {
        steering.reroll.push_back(read_scope(part, folder, {}));
        if (depends_on_seed(steering.reroll.back())) {
          fail(part.place(), "noise that picks cells to roll again needs a 'seed' of its own");
        }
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

void read_clustering(const JsonNode& node, Steering& steering) {
  if (node.is<std::string>()) {
    steering.cluster_like_samples = node.one_of({"none", "samples"}, "clustering") == 1;
  } else {
    steering.clusters = read_factors(node, 0.001);
  }
}

}  // namespace

void read_steering(const JsonNode& root, const Folder& folder, const OpenRecipes& open,
                   Content& content) {
  Steering& steering = content.steering;
  if (const auto node = root.find("constraints")) {
    for (const JsonNode& item : node->items())
      steering.constraints.push_back(read_constraint(item));
  }
  if (const auto node = root.find("groups")) steering.groups = read_groups(*node);
  if (const auto node = root.find("regions")) {
    for (const JsonNode& item : node->items())
      steering.regions.push_back(read_region(item, folder));
  }
  if (const auto node = root.find("coarse")) steering.coarse = read_coarse(*node, folder, open);
  if (const auto node = root.find("complete")) read_partial(*node, folder, content);
  if (const auto node = root.find("mask")) steering.outline = read_mask(*node, folder);
  if (const auto node = root.find("clustering")) read_clustering(*node, steering);
  if (const auto node = root.find("background"))
    content.background = read_background(*node, folder);
}

}  // namespace tilewright

// The recipe's keys that steer.
#include <utility>
#include <variant>

#include "formats/recipe/sections.hpp"

namespace tilewright {
namespace {

JsonText share_of(auto part, auto whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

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
  if (noise.seed) json.set("seed", static_cast<std::int64_t>(*noise.seed));
  json.set("min", share_of(band.min, Noise::levels));
  return json.set("max", share_of(band.max + 1, Noise::levels));
}

JsonText json_of_height(const Band& band) {
  JsonText json = JsonText::object();
  if (band.min != Band{}.min) json.set("min", band.min);
  if (band.max != Band{}.max) json.set("max", band.max);
  return json;
}

JsonText json_of_scope(const Scope& scope, RecipeFiles& files) {
  JsonText json = JsonText::object();
  JsonText at = JsonText::list();
  JsonText size = JsonText::list();
  JsonText noises = JsonText::list();
  for (const Band& band : scope.bands) {
    if (const auto* noise = std::get_if<Noise>(&band.measure)) {
      noises.add(json_of_noise(*noise, band));
    } else if (std::holds_alternative<Height>(band.measure)) {
      json.set("height", json_of_height(band));
    } else {
      at.add(band.min);
      size.add(band.max - band.min + 1);
    }
  }
  if (!at.empty()) json.set("rect", JsonText::object().set("at", at).set("size", size));
  json.set_if_any("noise", std::move(noises));
  if (scope.mask) json.set("mask", json_of_mask(*scope.mask, files));
  if (scope.outside) json.set("outside", true);
  return json;
}

JsonText json_of_factors(const std::vector<Factor>& factors) {
  JsonText json = JsonText::object();
  for (const Factor& factor : factors) {
    for (const std::string& word : factor.tiles.words) {
      json.set(word, factor.times);
    }
  }
  return json;
}

JsonText json_of_region(const Region& region, RecipeFiles& files) {
  JsonText json = json_of_scope(region.scope, files);
  if (region.tiles) json.set("tiles", one_or_list(region.tiles->words));
  if (!region.weights.empty()) json.set("weights", json_of_factors(region.weights));
  return json;
}

JsonText with_legend(JsonText json, const Painting& painting) {
  JsonText legend = JsonText::object();
  for (const auto& [name, tiles] : painting.legend) {
    legend.set(name, tiles.words.empty() ? nullptr : one_or_list(tiles.words));
  }
  json.set_if_any("legend", std::move(legend));
  return json;
}

JsonText json_of_painting(const Painting& painting, const char* name, RecipeFiles& files) {
  return with_legend(files.map(painting.map, name, painting.is_picture), painting);
}

JsonText json_of_coarse(const CoarseMap& coarse, RecipeFiles& files) {
  JsonText json =
      coarse.content
          ? with_legend(JsonText::object().set("recipe", json_of_recipe(*coarse.content, files)),
                        coarse.painting)
          : json_of_painting(coarse.painting, "coarse", files);
  if (coarse.margin) json.set("margin", *coarse.margin);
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
  JsonText reroll = JsonText::list();
  for (const Scope& scope : content.steering.reroll) reroll.add(json_of_scope(scope, files));
  json.set_if_any("reroll", std::move(reroll));
  return json;
}

void write_choices(const Content& content, JsonText& root) {
  const Steering& steering = content.steering;
  // A recipe that states equal weights and no more means `weighted`, and a bare file does not.
  const bool would_be_weighted = !content.samples.empty() && content.learning.equal_weights &&
                                 !steering.likeness && steering.algorithm != oldest_algorithm;
  if (steering.frequencies || would_be_weighted) {
    const bool weighted = steering.frequencies == Frequencies::weighted;
    root.set("frequencies", weighted ? "weighted" : "match");
  }
  if (steering.likeness) root.set("likeness", *steering.likeness);
  if (steering.algorithm) root.set("algorithm", *steering.algorithm);
}

}  // namespace

void write_steering(const Content& content, RecipeFiles& files, JsonText& root) {
  const Steering& steering = content.steering;
  JsonText groups = JsonText::object();
  for (const TileGroup& group : steering.groups) {
    groups.set(group.name, JsonText::list(group.members.words));
  }
  root.set_if_any("groups", std::move(groups));
  root.set_if_any("constraints", JsonText::list(steering.constraints, json_of_constraint));
  JsonText regions = JsonText::list();
  for (const Region& region : steering.regions) regions.add(json_of_region(region, files));
  root.set_if_any("regions", std::move(regions));

  if (steering.coarse) root.set("coarse", json_of_coarse(*steering.coarse, files));
  if (steering.partial) root.set("complete", json_of_partial(content, files));
  if (steering.outline) root.set("mask", json_of_mask(*steering.outline, files));
  write_choices(content, root);
  if (steering.cluster_like_samples) root.set("clustering", "samples");
  if (!steering.clusters.empty()) root.set("clustering", json_of_factors(steering.clusters));
  if (content.background) {
    const Map& map = content.background->map;
    const bool one_word = map.cells.size() == 1 && map.cells[0] >= 0 && map.tiles.size() == 1 &&
                          content.background->legend.empty() && !content.background->is_picture;
    root.set("background",
             one_word ? map.tiles[0] : json_of_painting(*content.background, "background", files));
  }
}

}  // namespace tilewright

// The recipe's keys that steer.
#include <utility>
#include <variant>

#include "content/constraint_text.hpp"
#include "formats/recipe/sections.hpp"

namespace tilewright {
namespace {

JsonText whole_number(auto number) {
  return JsonText::raw(std::to_string(number));
}

JsonText share_of(auto part, auto whole) {
  return JsonText::number(static_cast<double>(part) / static_cast<double>(whole));
}

JsonText axis_word(int axis) {
  return JsonText::string(axis_names.substr(axis, 1));
}

/// Adds a constraint's keys to the object that has its type.
struct RuleWriter {
  JsonText& json;

  void tiles(const Selector& selector) const { json.set("tiles", one_or_list(selector.words)); }

  void ways(const Ways& joined) const {
    if (!joined.tiles.words.empty()) tiles(joined.tiles);
    if (!joined.through.empty()) json.set("through", one_or_list(joined.through));
  }

  void operator()(const Pin& pin) const {
    json.set("at", number_list(pin.at));
    tiles(pin.tiles);
  }

  void operator()(const Border& border) const {
    std::vector<std::string> sides;
    for (const int side : border.sides) sides.push_back(side_name(side));
    if (!sides.empty()) json.set("sides", word_list(sides));
    tiles(border.tiles);
  }

  void operator()(const Count& count) const {
    tiles(count.tiles);
    const bool has_another_bound =
        count.max || count.min_share > 0 || count.max_share < Count::whole;
    if (count.min > 0 || !has_another_bound) json.set("min", whole_number(count.min));
    if (count.max) json.set("max", whole_number(*count.max));
    if (count.min_share > 0) json.set("min_share", share_of(count.min_share, Count::whole));
    if (count.max_share < Count::whole) {
      json.set("max_share", share_of(count.max_share, Count::whole));
    }
  }

  void operator()(const Separation& separation) const {
    tiles(separation.tiles);
    json.set("distance", whole_number(separation.distance));
  }

  void operator()(const MaxRun& run) const {
    tiles(run.tiles);
    json.set("axis", JsonText::string(run.axis)).set("length", whole_number(run.length));
  }

  void operator()(const MirrorSymmetry& symmetry) const {
    json.set("axis", axis_word(symmetry.axis));
    JsonText swaps = JsonText::list();
    for (const auto& [one, other] : symmetry.swaps) {
      swaps.add(JsonText::list().add(one_or_list(one.words)).add(one_or_list(other.words)));
    }
    if (!swaps.empty()) json.set("swap", std::move(swaps));
  }

  void operator()(const Connected& connected) const { ways(connected.ways); }
  void operator()(const NoLoops& no_loops) const { ways(no_loops.ways); }

  void operator()(const Route& route) const {
    json.set("from", number_list(route.from)).set("to", number_list(route.to));
    ways(route.ways);
    if (route.min_steps > 0) json.set("min_steps", whole_number(route.min_steps));
  }

  void operator()(const Touches& touches) const {
    ways(touches.ways);
    json.set("targets", one_or_list(touches.targets.words));
  }
};

JsonText json_of_constraint(const ConstraintEntry& entry) {
  JsonText json = JsonText::object().set("type", JsonText::string(constraint_type(entry)));
  std::visit(RuleWriter{json}, entry.rule);
  return json;
}

JsonText json_of_mask(const Mask& mask, RecipeFiles& files) {
  const bool first = mask.inside.front();
  Map map{mask.shape, {first ? "#" : ".", first ? "." : "#"}};
  for (const bool inside : mask.inside) map.cells.push_back(inside == first ? 0 : 1);
  return files.map(map, "mask");
}

JsonText json_of_noise(const Noise& noise, const Band& band) {
  JsonText json = JsonText::object();
  if (!noise.name.empty()) json.set("name", JsonText::string(noise.name));
  json.set("scale", whole_number(noise.scale)).set("octaves", whole_number(noise.octaves));
  if (noise.seed) json.set("seed", whole_number(static_cast<std::int64_t>(*noise.seed)));
  json.set("min", share_of(band.min, Noise::levels));
  return json.set("max", share_of(band.max + 1, Noise::levels));
}

JsonText json_of_height(const Band& band) {
  JsonText json = JsonText::object();
  if (band.min != Band{}.min) json.set("min", whole_number(band.min));
  if (band.max != Band{}.max) json.set("max", whole_number(band.max));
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
      at.add(whole_number(band.min));
      size.add(whole_number(band.max - band.min + 1));
    }
  }
  if (!at.empty()) json.set("rect", JsonText::object().set("at", at).set("size", size));
  if (!noises.empty()) json.set("noise", std::move(noises));
  if (scope.mask) json.set("mask", json_of_mask(*scope.mask, files));
  if (scope.outside) json.set("outside", JsonText::boolean(true));
  return json;
}

JsonText json_of_factors(const std::vector<Factor>& factors) {
  JsonText json = JsonText::object();
  for (const Factor& factor : factors) {
    for (const std::string& word : factor.tiles.words) {
      json.set(word, JsonText::number(factor.times));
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
    legend.set(name, tiles.words.empty() ? JsonText::raw("null") : one_or_list(tiles.words));
  }
  if (!legend.empty()) json.set("legend", std::move(legend));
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
  if (coarse.margin) json.set("margin", whole_number(*coarse.margin));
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
  if (!reroll.empty()) json.set("reroll", std::move(reroll));
  return json;
}

void write_choices(const Content& content, JsonText& root) {
  const Steering& steering = content.steering;
  // A recipe that states equal weights and no more means `weighted`, and a bare file does not.
  const bool would_be_weighted = !content.samples.empty() && content.learning.equal_weights &&
                                 !steering.likeness && steering.algorithm != oldest_algorithm;
  if (steering.frequencies || would_be_weighted) {
    const bool weighted = steering.frequencies == Frequencies::weighted;
    root.set("frequencies", JsonText::string(weighted ? "weighted" : "match"));
  }
  if (steering.likeness) root.set("likeness", JsonText::number(*steering.likeness));
  if (steering.algorithm) root.set("algorithm", JsonText::number(*steering.algorithm));
}

}  // namespace

void write_steering(const Content& content, RecipeFiles& files, JsonText& root) {
  const Steering& steering = content.steering;
  JsonText groups = JsonText::object();
  for (const TileGroup& group : steering.groups) {
    groups.set(group.name, word_list(group.members.words));
  }
  if (!groups.empty()) root.set("groups", std::move(groups));
  JsonText constraints = JsonText::list();
  for (const auto& entry : steering.constraints) constraints.add(json_of_constraint(entry));
  if (!constraints.empty()) root.set("constraints", std::move(constraints));
  JsonText regions = JsonText::list();
  for (const Region& region : steering.regions) regions.add(json_of_region(region, files));
  if (!regions.empty()) root.set("regions", std::move(regions));

  if (steering.coarse) root.set("coarse", json_of_coarse(*steering.coarse, files));
  if (steering.partial) root.set("complete", json_of_partial(content, files));
  if (steering.outline) root.set("mask", json_of_mask(*steering.outline, files));
  write_choices(content, root);
  if (steering.cluster_like_samples) root.set("clustering", JsonText::string("samples"));
  if (!steering.clusters.empty()) root.set("clustering", json_of_factors(steering.clusters));
  if (content.background) {
    const Map& map = content.background->map;
    const bool one_word = map.cells.size() == 1 && map.cells[0] >= 0 && map.tiles.size() == 1 &&
                          content.background->legend.empty() && !content.background->is_picture;
    root.set("background", one_word ? JsonText::string(map.tiles[0])
                                    : json_of_painting(*content.background, "background", files));
  }
}

}  // namespace tilewright

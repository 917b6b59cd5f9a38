// The recipe's keys that steer, apart from the kinds of constraint.
#include <map>
#include <memory>

#include "content/colour_names.hpp"
#include "recipe/reader.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

std::vector<Band> read_rectangle(const JsonNode& node) {
  node.expect_keys({"at", "size"});
  // An endless world has positions past 32 bits.
  const auto numbers = [&](const char* key) {
    std::vector<std::int64_t> list;
    for (const JsonNode& item : node.at(key).items())
      list.push_back(item.wide_integer<std::int64_t>());
    return list;
  };
  return bands_of({numbers("at"), numbers("size")}, node.place());
}

Band read_height(const JsonNode& node) {
  node.expect_keys({"min", "max"});
  Band band{Height{}};
  if (const auto bound = node.find("min")) band.min = bound->integer(0);
  if (const auto bound = node.find("max")) band.max = bound->integer(0);
  return band;
}

Band read_noise(const JsonNode& node) {
  node.expect_keys({"name", "scale", "octaves", "seed", "min", "max"});
  Noise noise;
  if (const auto name = node.find("name")) noise.name = name->label();
  if (const auto scale = node.find("scale")) noise.scale = scale->integer(1);
  if (const auto octaves = node.find("octaves")) noise.octaves = octaves->integer(1);
  if (const auto seed = node.find("seed")) noise.seed = seed->wide_integer<std::int64_t>();

  const std::optional<JsonNode> min = node.find("min");
  const std::optional<JsonNode> max = node.find("max");
  if (!min && !max) fail(node.place(), "noise needs a 'min' or a 'max', from 0 to 1");
  return noise_band(noise, min ? read_share(*min) : 0, max ? read_share(*max) : 1, node.place());
}

std::map<std::string, Selector> read_legend(const JsonNode& owner) {
  std::map<std::string, Selector> legend;
  for (const auto& [name, tiles] : owner.members("legend")) {
    legend[name] = tiles.is<std::nullptr_t>() ? Selector{{}, tiles.place()} : read_selector(tiles);
  }
  return legend;
}

/// A file's name, or an object with "file", "rows" or "layers", and perhaps a "legend". If it is
/// the map that a recipe is to complete, `completed` is that recipe.
Painting read_painting(const JsonNode& node, const Folder& folder, Content* completed = nullptr) {
  const auto load_file = [&](const FileReader& reader, const fs::path& path) {
    return completed != nullptr ? reader.partial(path, *completed) : reader.painting(path);
  };
  if (node.is<std::string>()) return load_named_file(node, folder, load_file);
  const std::optional<JsonNode> file = node.find("file");
  const std::optional<JsonNode> rows = node.find("rows");
  const std::optional<JsonNode> layers = node.find("layers");
  if (file.has_value() + rows.has_value() + layers.has_value() != 1) {
    fail(node.place(), "give one of 'file', 'rows' and 'layers'");
  }
  Painting painting = file ? load_named_file(*file, folder, load_file)
                           : Painting{.map = rows ? read_rows(*rows, 2) : read_rows(*layers, 3),
                                      .place = node.place()};
  painting.legend = read_legend(node);
  return painting;
}

Mask read_mask(const JsonNode& node, const Folder& folder) {
  if (!node.is<std::string>()) node.expect_keys({"file", "rows", "layers"});
  return mask_of(read_painting(node, folder));
}

/// The keys of an object that say where. It may have `other_keys` too.
Scope read_scope(const JsonNode& node, const Folder& folder, JsonNode::Words other_keys) {
  other_keys.insert(other_keys.end(), {"rect", "mask", "noise", "height", "outside"});
  node.expect_keys(other_keys);
  Scope scope{.place = node.place()};
  if (const auto part = node.find("rect")) scope.bands = read_rectangle(*part);
  if (const auto part = node.find("height")) scope.bands.push_back(read_height(*part));
  if (const auto part = node.find("noise")) {
    for (const JsonNode& noise : part->one_or_more()) scope.bands.push_back(read_noise(noise));
    if (part->one_or_more().empty()) part->expected("at least one field of noise");
  }
  if (const auto part = node.find("mask")) scope.mask = read_mask(*part, folder);
  if (const auto part = node.find("outside")) scope.outside = part->boolean();
  return scope;
}

std::vector<Factor> read_factors(const JsonNode& by_tiles) {
  std::vector<Factor> factors;
  for (const auto& [word, times] : by_tiles.members()) {
    factors.push_back({{{word}, times.place()}, times.number()});
  }
  return factors;
}

/// A colour counts by its brightness, as Rec. 601 weighs it, and a transparent pixel as black.
DensityMap read_density(const JsonNode& node, const Folder& folder) {
  if (!node.is<std::string>()) node.expected("the name of a grey picture");
  const Painting picture = read_painting(node, folder);
  if (!picture.is_picture) node.expected("the name of a grey picture");
  std::vector<std::uint8_t> greys;
  for (const std::string& name : picture.map.tiles) {
    const Colour colour = named_colour(name).value();
    const int brightness = (299 * colour.r + 587 * colour.g + 114 * colour.b) / 1000;
    greys.push_back(static_cast<std::uint8_t>(brightness * colour.a / 255));
  }
  DensityMap density{picture.map.shape};
  for (const std::int32_t name : picture.map.cells) density.greys.push_back(greys[name]);
  return density;
}

Region read_region(const JsonNode& node, const Folder& folder) {
  Region region{.scope = read_scope(node, folder, {"tiles", "weights", "density"}),
                .place = node.place()};
  if (const auto tiles = node.find("tiles")) region.tiles = read_selector(*tiles);
  if (const auto weights = node.find("weights")) region.weights = read_factors(*weights);
  if (const auto picture = node.find("density")) region.density = read_density(*picture, folder);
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

constexpr std::uint8_t half_bright = 128;

/// For each of the painting's names, whether it marks the inside of a mask.
std::vector<bool> inside_names(const Painting& painting) {
  std::vector<bool> inside;
  if (!painting.is_picture) {
    for (const std::string& name : painting.map.tiles) {
      inside.push_back(name != "." && name != " " && name != "0" && name != "-1");
    }
    return inside;
  }
  std::vector<Colour> colours;
  for (const std::string& name : painting.map.tiles) colours.push_back(named_colour(name).value());
  const auto is_opaque = [](Colour colour) { return colour.a >= half_bright; };
  const bool by_light = std::ranges::all_of(colours, is_opaque);
  for (const Colour colour : colours) {
    inside.push_back(by_light ? std::max({colour.r, colour.g, colour.b}) >= half_bright
                              : is_opaque(colour));
  }
  return inside;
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
  for (const JsonNode& item : root.items("never")) {
    if (!item.is<std::string>()) item.expect_keys({"file", "rows", "layers", "legend"});
    steering.never.push_back(read_painting(item, folder));
  }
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

Mask mask_of(const Painting& painting) {
  const std::vector<bool> names = inside_names(painting);
  Mask mask{.shape = painting.map.shape, .place = painting.place};
  mask.inside.reserve(painting.map.cells.size());
  for (const std::int32_t name : painting.map.cells)
    mask.inside.push_back(name >= 0 && names[name]);
  if (std::ranges::count(mask.inside, true) == 0) {
    fail(painting.place, "nothing is inside this mask; mark the inside {}",
         painting.is_picture ? "in white on black, or in any colour on a transparent background"
                             : "with anything but a blank, '.', '0' or '-1'");
  }
  return mask;
}

}  // namespace tilewright

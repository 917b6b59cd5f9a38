// The parts of a recipe that say where: maps, masks, rectangles, heights and noise.
#include <cmath>

#include "recipe/reader.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

/// An endless world has positions past 32 bits.
std::int64_t read_wide_integer(const JsonNode& node) {
  const double number = node.number();
  if (number != std::trunc(number) || std::abs(number) >= 0x1p53) {
    node.expected("a whole number of up to 15 digits");
  }
  return static_cast<std::int64_t>(number);
}

std::vector<Band> read_rectangle(const JsonNode& node) {
  node.expect_keys({"at", "size"});
  Rectangle rectangle;
  for (const JsonNode& at : node.at("at").items()) rectangle.at.push_back(read_wide_integer(at));
  for (const JsonNode& size : node.at("size").items()) {
    rectangle.size.push_back(read_wide_integer(size));
  }
  return bands_of(rectangle, node.place());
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
  if (const auto seed = node.find("seed")) noise.seed = read_wide_integer(*seed);

  const std::optional<JsonNode> min = node.find("min");
  const std::optional<JsonNode> max = node.find("max");
  if (!min && !max) fail(node.place(), "noise needs a 'min' or a 'max', from 0 to 1");
  return noise_band(noise, min ? read_share(*min) : 0, max ? read_share(*max) : 1, node.place());
}

}  // namespace

Painting read_painting(const JsonNode& node, const Folder& folder, Content* completed) {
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

std::map<std::string, Selector> read_legend(const JsonNode& owner) {
  std::map<std::string, Selector> legend;
  for (const auto& [name, tiles] : owner.members("legend")) {
    legend[name] = tiles.is<std::nullptr_t>() ? Selector{{}, tiles.place()} : read_selector(tiles);
  }
  return legend;
}

Mask read_mask(const JsonNode& node, const Folder& folder) {
  if (!node.is<std::string>()) node.expect_keys({"file", "rows", "layers"});
  return mask_of(read_painting(node, folder));
}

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

}  // namespace tilewright

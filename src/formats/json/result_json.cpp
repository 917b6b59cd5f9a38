#include "formats/json/result_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "content/tile_names.hpp"
#include "formats/text/cell_text.hpp"
#include "json/json_node.hpp"

namespace tilewright {
namespace {

/// Another program's result may use the key for something else, which then says nothing.
std::string text_under(const JsonNode& root, std::string_view key) {
  const std::optional<JsonNode> node = root.find(key);
  if (node && node->is<std::string>()) return node->text();
  const bool exact = node && node->is<double>() && node->number() < 0x1p53;
  return exact ? fmt::format("{}", node->number()) : "";
}

std::string keys_of(const Provenance& provenance) {
  std::string keys;
  if (const std::string& seed = provenance.seed; !seed.empty()) {
    // As text where a double might round it.
    constexpr std::size_t exact_digits = 15;
    keys = fmt::format(R"("seed": {}, )", seed.size() > exact_digits ? json_string(seed) : seed);
  }
  if (provenance.world_region.empty()) return keys;
  return fmt::format(R"({}"world_region": {}, )", keys, json_string(provenance.world_region));
}

}  // namespace

Map decode_result_json(std::string_view bytes, std::string_view place, Provenance* provenance) {
  Json json = parse_json(bytes, place, "cells");
  const JsonNode root(json, place);
  check_version(root);
  const std::optional<JsonNode> cells = root.find("cells");
  if (!cells) fail(place, "this is not a result: the key 'cells' is missing");
  if (!cells->is<Json::Integers>()) cells->expected("a list");
  if (provenance != nullptr)
    *provenance = {text_under(root, "seed"), text_under(root, "world_region")};

  Map map{.shape = Shape::of(read_sizes(root.at("size")), place)};
  // Another program's result may list one name twice.
  TileNames names;
  std::vector<std::int32_t> numbers;
  for (const JsonNode& tile : root.at("tiles").items()) {
    numbers.push_back(names.number(tile.label()));
  }
  map.tiles = names.names();

  Json& list =
      std::ranges::find(std::get<Json::Object>(json.value), "cells", &Json::Member::key)->json;
  map.cells = std::move(std::get<Json::Integers>(list.value));
  if (map.cells.size() != map.shape.cells()) {
    fail(cells->place(), "the size {} needs {} cells, not {}", map.shape.text(), map.shape.cells(),
         map.cells.size());
  }
  for (std::int32_t& cell : map.cells) {
    if (cell == Map::undecided || cell == Map::absent) continue;
    if (cell < 0 || std::cmp_greater_equal(cell, numbers.size())) {
      fail(cells->place(), "the cell at {} is {}, but there are {} tiles, counted from 0",
           map.shape.text(map.shape.point(&cell - map.cells.data())), cell, numbers.size());
    }
    cell = numbers[cell];
  }
  return map;
}

void encode_result_json(const Map& map, const Sink& sink, const Provenance& provenance) {
  std::vector<std::string> names;
  std::vector<std::string> numbers{std::to_string(Map::absent), std::to_string(Map::undecided)};
  for (const std::string& tile : map.tiles) {
    numbers.push_back(std::to_string(names.size()));
    names.push_back(json_string(tile));
  }
  sink(fmt::format("{{\"version\": 1, {}\"size\": [{}], \"tiles\": [{}], \"cells\": [\n",
                   keys_of(provenance), fmt::join(map.shape.sizes(), ", "),
                   fmt::join(names, ", ")));

  // A line for each row, so that results can be read and compared as text.
  CellText text(sink, numbers, ',');
  const std::size_t width = map.shape.size[0];
  for (std::size_t end = width; end <= map.cells.size(); end += width) {
    text.row({&map.cells[end - width], width}, end < map.cells.size() ? ",\n" : "]}\n");
  }
  text.flush();
}

}  // namespace tilewright

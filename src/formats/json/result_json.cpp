#include "formats/json/result_json.hpp"

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "content/tile_names.hpp"
#include "formats/text/cell_text.hpp"
#include "json/json_node.hpp"
#include "json/json_text.hpp"

namespace tilewright {
namespace {

/// Another program's result may use the key for something else, which then says nothing.
std::string text_under(const JsonNode& root, std::string_view key) {
  const std::optional<JsonNode> node = root.find(key);
  if (node && node->is<std::string>()) return node->text();
  constexpr double first_inexact = 0x1p53;
  const bool exact = node && node->is<double>() && node->number() < first_inexact;
  return exact ? fmt::format("{}", node->number()) : "";
}

/// All but the cells.
JsonText head_of(const Map& map, const Provenance& provenance) {
  JsonText json = JsonText::object({{"version", 1}});
  if (const std::string& seed = provenance.seed; !seed.empty()) {
    // As text where a double might round it.
    constexpr std::size_t exact_digits = 15;
    json.set("seed", seed.size() > exact_digits ? JsonText(seed) : JsonText::raw(seed));
  }
  if (!provenance.world_region.empty()) json.set("world_region", provenance.world_region);
  json.set("size", JsonText::list(map.shape.sizes())).set("tiles", JsonText::list(map.tiles));
  return json;
}

/// Keeps a value on one line of a page, however long it is.
JsonText unbroken(const JsonText& json) {
  checkpoint();
  return JsonText::raw(json.line(" "));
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
  // There may be millions of cells, so they are streamed into a list that the head leaves open.
  std::string head = head_of(map, provenance).set("cells", JsonText::list()).line(" ");
  sink(head.erase(head.rfind(']')) + '\n');

  std::vector<std::string> numbers;
  for (int tile = Map::absent; tile < std::ssize(map.tiles); ++tile) {
    numbers.push_back(std::to_string(tile));
  }
  // A line for each row, so that results can be read and compared as text.
  CellText text(sink, numbers, ',');
  const std::size_t width = map.shape.size[0];
  for (std::size_t end = width; end <= map.cells.size(); end += width) {
    text.row({&map.cells[end - width], width}, end < map.cells.size() ? ",\n" : "]}\n");
  }
  text.flush();
}

void encode_polygons_json(const Polygons& shapes, const Sink& sink) {
  const auto position = [&](const Position& at) {
    return unbroken(JsonText::list(std::span(at).first(shapes.dims)));
  };
  const auto material = [](const std::shared_ptr<const Finish>& finish) {
    return JsonText::object({{"name", finish->name}, {"colour", colour_name(finish->colour)}});
  };
  const auto face = [&](const Polygon& polygon) {
    const auto corners = [](const auto& numbers) { return JsonText::list(numbers); };
    JsonText json = JsonText::object({{"material", polygon.finish}});
    json.set("loops", JsonText::list(polygon.loops, corners));
    if (shapes.dims == 3) json.set("triangles", JsonText::list(polygon.triangles, corners));
    return unbroken(json);
  };
  JsonText json = JsonText::object({{"version", 1}, {"size", position(shapes.size)}});
  json.set("materials", JsonText::list(shapes.finishes, material));
  json.set("vertices", JsonText::list(shapes.vertices, position));
  sink(json.set("faces", JsonText::list(shapes.faces, face)).page());
}

}  // namespace tilewright

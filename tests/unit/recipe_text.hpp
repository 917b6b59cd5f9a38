// Recipes and maps for tests, written as a user would write them.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/tile_names.hpp"
#include "recipe/reader.hpp"
#include "tilewright/error.hpp"

namespace tilewright {

/// `members` is what stands between a recipe's outer braces.
inline Content recipe_from(const std::string& members, const InputOptions& options = {}) {
  const Json json = parse_json("{" + members + "}", "test.json");
  return settle(read_recipe(JsonNode(json, "test.json"), {}, {}), options);
}

inline Map map_from(const Shape& shape, const std::vector<std::string>& names) {
  TileNames tiles;
  Map map{.shape = shape};
  for (const std::string& name : names) map.cells.push_back(tiles.number(name));
  map.tiles = tiles.names();
  return map;
}

/// A cell for each character.
inline Map map_from_rows(const std::vector<std::string_view>& rows) {
  std::vector<std::string> names;
  for (const std::string_view row : rows) {
    for (const char letter : row) names.emplace_back(1, letter);
  }
  const Point size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), 1, 1};
  return map_from({.size = size}, names);
}

/// The message of the InputError that `act` throws, or "".
template <typename Act>
std::string refusal_of(Act act) {
  try {
    act();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace tilewright

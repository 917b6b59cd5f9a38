// Small recipes and maps for the tests of steering. Each tile's name is one letter.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/content.hpp"
#include "content/tile_names.hpp"

namespace tilewright::steered {

using Rule = decltype(ConstraintEntry::rule);
using Rows = std::vector<std::string>;

inline Selector any_of(std::string_view letters) {
  Selector selector;
  for (const char letter : letters) selector.words.emplace_back(1, letter);
  return selector;
}

/// '?' is undecided, and ' ' absent.
inline Map map_of(const Rows& rows) {
  Map map{
      .shape = {.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), 1, 1}}};
  TileNames names;
  for (const std::string& row : rows) {
    for (const char letter : row) {
      const bool blank = letter == '?' || letter == ' ';
      map.cells.push_back(blank ? (letter == '?' ? Map::undecided : Map::absent)
                                : names.number({&letter, 1}));
    }
  }
  map.tiles = names.names();
  return map;
}

/// Any of these tiles may stand beside any other.
inline Content free_tiles(std::string_view letters, int width, int height) {
  Content recipe{.grid = {.shape = {.size = {width, height, 1, 1}}}};
  for (const std::string& name : any_of(letters).words) recipe.tiles.push_back({.name = name});
  for (const char* axis : {"x", "y"})
    recipe.allow.push_back({axis, any_of(letters), any_of(letters)});
  return recipe;
}

/// Grass ("."), and an end ("e") and a bend ("b") of a road, which turn.
inline Content road_tiles(int width, int height) {
  const auto tile = [](const char* name, const char* up, const char* right, bool turns) {
    return TileEntry{.name = name,
                     .sockets = {{"-y", {up}}, {"+x", {right}}, {"+y", {"g"}}, {"-x", {"g"}}},
                     .turns = turns};
  };
  return {.tiles = {tile(".", "g", "g", false), tile("e", "road", "g", true),
                    tile("b", "road", "road", true)},
          .grid = {.shape = {.size = {width, height, 1, 1}}}};
}

}  // namespace tilewright::steered

// A recipe as plain data. docs/reference/recipes.md describes each key, under a like name.
//
// A `place` is where something was written, such as "coast.json: tiles[2]", and starts the messages
// about it. One that is left empty is filled in.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tilewright/grid.hpp"
#include "tilewright/kinds.hpp"
#include "tilewright/search.hpp"
#include "tilewright/steering.hpp"
#include "tilewright/tiles.hpp"
#include "tilewright/window_size.hpp"

namespace tilewright {

/// An example to learn from. `map_of_rows` and `map_of` make its map. A cell that is Map::absent is
/// not drawn, and teaches nothing.
struct Sample {
  Map map;
  std::string place;
  /// It counts as if it were given so many times.
  double weight = 1;
};

/// How rules are learnt from samples. InputOptions has the first five too, and describes them.
struct ModelOptions {
  std::optional<ModelType> type;
  std::optional<WindowSize> n;
  std::optional<int> symmetry;
  std::optional<bool> wrap_input;
  std::optional<bool> ground;
  /// The output's bottom and top layers hold only what the samples' hold.
  bool keep_ends = false;
  /// Learnt tiles weigh the same, and not as often as they occur.
  bool equal_weights = false;
  /// If false, the mirrored ways of `symmetry` are left out.
  bool mirror = true;
  /// Tiles and "tag:NAME"s. What holds one of them is not learnt turned, or not mirrored.
  std::vector<std::string> never_turned;
  std::vector<std::string> never_mirrored;
};

struct Recipe {
  std::vector<TileEntry> tiles;
  /// The colours of the materials at tiles' corners.
  std::map<std::string, Colour> materials;
  std::vector<Pair> allow;
  std::vector<Pair> forbid;
  /// Listed pairs also hold when the two tiles are turned or mirrored as one.
  bool turn_pairs = false;
  /// If there are any, the rules come from them, and not from sockets and `allow`.
  std::vector<Sample> samples;
  ModelOptions model;
  GridOptions grid;
  Steering steering;
  /// What blocks and worlds start from, in place of one found automatically.
  std::optional<Painting> background;
  /// What Generator::search and Generator::seed give.
  std::optional<SearchOptions> search;
  std::optional<std::uint64_t> seed;
  Fits fits;
  std::string place = "recipe";
  /// For samples, and for `turn_pairs`.
  DrawnTurns drawn;
};

}  // namespace tilewright

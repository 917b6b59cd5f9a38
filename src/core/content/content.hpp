// Everything that the user asked for, as plain data, with its files already read. Every input
// format becomes a Recipe. The model compiles it, and the verifier judges results against it.
//
// A `place` is where something was written, such as "coast.json: tiles[2].weight", for messages.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/shape.hpp"
#include "content/grid.hpp"
#include "content/image.hpp"
#include "content/map.hpp"
#include "content/selector.hpp"
#include "content/steering.hpp"
#include "tilewright/kinds.hpp"
#include "tilewright/window_size.hpp"

namespace tilewright {

/// Labels, read clockwise round the tile, so that a side fits its reverse. On a top or bottom they
/// go round its rim, clockwise from corner 0 as seen from above, and fit where they are the same.
using Socket = std::vector<std::string>;
/// By the name of the side, such as "-y".
using Sockets = std::map<std::string, Socket>;

/// The symmetry letters of Gumin's tile sets: a tile is as symmetric as its letter.
enum class Letter : std::uint8_t { x, i, backslash, l, t, f };
inline constexpr std::array letter_names{"X", "I", "\\", "L", "T", "F"};

struct Figure;

/// What one cell of a module has of its own.
struct ModulePart {
  Point at{};
  std::vector<std::string> tags;
  Sockets sockets;
};

/// A tile as it is listed. Where a recipe has samples, this only describes one of their values.
struct TileEntry {
  std::string name;
  std::optional<double> weight;
  std::vector<std::string> tags;
  Sockets sockets;
  /// The materials at its corners, if its sockets were made of those. The lower ones come first.
  std::vector<std::string> corners;
  /// With `corners`: the sockets as they were written, which lie between those.
  Sockets between_corners;
  /// With more than one cell it is a module: `sockets` go all along its sides, and its art is cut.
  Shape extent;
  std::vector<ModulePart> parts;
  bool turns = false;
  bool mirror = false;
  /// In place of `turns` and `mirror`. Variants always carry their number, and each has the whole
  /// weight.
  std::optional<Letter> letter;
  /// None, one that is turned for each variant, or with `letter` one for each variant.
  std::vector<Image> art;
  std::shared_ptr<const Figure> figure;  ///< its 3D model
  /// For art that is no picture: for each orientation's number, the lowest that looks the same.
  std::vector<int> looks_like;
  std::optional<Colour> colour;
  std::string place;

  [[nodiscard]] bool is_module() const { return extent.cells() > 1; }
};

/// The second may stand one step along `label` from the first.
struct Pair {
  std::string label;  ///< as CellShape::side_named takes it
  Selector first;
  Selector second;
};

struct Sample {
  Map map;
  std::string place;
};

/// How rules are learnt from samples. Defaults are already filled in.
struct Learning {
  ModelType type = ModelType::tiled;
  /// One number if it is as long on every axis, as it always is on hexagons and diamonds.
  WindowSize n = 3;
  int symmetry = 1;
  bool wrap_input = false;
  /// The sample's ground lies along the output's bottom, and nowhere else.
  bool ground = false;
  /// With `ground`: that pattern's number in the order found, negative from the end, as older
  /// samples.xml files give it.
  std::optional<int> ground_pattern;
  /// The output's bottom and top layers hold only what the samples' hold.
  bool keep_ends = false;
  /// Learnt tiles weigh the same, as in Merrell's program, and not as often as they occur.
  bool equal_weights = false;
  /// If the samples' tiles turn with them: by name, what each becomes in each way of `symmetry`.
  std::map<std::string, std::vector<std::string>> turned_tiles;
  /// The samples are seen from a corner, so that a mirror swaps x and y.
  bool isometric = false;

  /// The place of one of its ways in Gumin's order, whose mirror reverses x.
  [[nodiscard]] int way(int index) const {
    return isometric && index % 2 == 1 ? (index + 6) % 8 : index;
  }
};

/// What a grid's mesh was made from, so that the recipe can be written again. One is set.
struct MeshOrigin {
  std::optional<int> irregular_seed;
  std::optional<int> sphere_divisions;
  std::string file;
};

struct Json;
struct TiledSource;
struct VoxelPalette;

struct Content {
  std::vector<TileEntry> tiles;
  /// The colours of the materials at tiles' corners.
  std::map<std::string, Colour> materials;
  std::vector<Pair> allow;
  std::vector<Pair> forbid;
  /// Listed pairs also hold when the two tiles are turned or mirrored as one, as in Gumin's format.
  bool turn_pairs = false;
  /// If not empty, the error that kept a tile set's art from being read. No tile then has any. The
  /// rules do not depend on it, so it is thrown only when a picture is asked for.
  std::string art_error;

  /// If there are any, the rules come from them, and not from sockets and `allow`.
  std::vector<Sample> samples;
  Learning learning;
  /// Some of the samples are levels as text, so results are written in that form too.
  bool from_levels = false;
  /// For pictures of many shades, each colour and the one that stands for it in the rules.
  std::map<std::string, std::string> colour_classes;
  /// The value of the samples that is empty space in 3D, such as "0" in Merrell's models.
  std::optional<std::string> empty;
  /// The <Objects> tail of a model in Merrell's format, which his importers need in the output.
  std::string objects;
  /// Of the .vox files that are the samples or the modules, if any.
  std::shared_ptr<const VoxelPalette> voxel_palette;
  /// The Tiled map or tile set whose tiles the values name, if any. Outputs are made from it.
  std::shared_ptr<const TiledSource> tiled;
  /// What the user should know about the input, though it can be used.
  std::vector<std::string> warnings;

  Grid grid;
  MeshOrigin mesh_origin;
  /// Neither the recipe nor an option gave a size.
  bool size_is_default = false;
  Steering steering;

  /// Its seed and its options for the search, if it gives any. They are read as all options are.
  std::shared_ptr<const Json> search;
  /// What blocks and worlds start from, if it was given.
  std::optional<Painting> background;

  /// The first input's path.
  std::string place;

  /// Whether it asks for the cells of the plain algorithm, whatever they look like.
  [[nodiscard]] bool is_plain() const {
    return steering.frequencies == Frequencies::weighted || steering.algorithm == oldest_algorithm;
  }
  /// Whether its choices are copied from places in the samples.
  [[nodiscard]] bool copies_samples() const {
    return !samples.empty() && grid.is_lattice() && !is_plain();
  }
};

}  // namespace tilewright

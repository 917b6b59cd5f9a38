// A recipe once it is settled: checked, with its files read, its options applied and its defaults
// filled in. Every input becomes this. The model compiles it, and the verifier judges against it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/grid.hpp"
#include "content/steering.hpp"
#include "tilewright/recipe.hpp"

namespace tilewright {

/// By a tile's name, what it becomes in each way of `symmetry`. It is "" where it becomes nothing.
using LaidTiles = std::map<std::string, std::vector<std::string>>;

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
  /// As in ModelOptions. `turned_tiles` takes them in.
  bool mirror = true;
  std::vector<std::string> never_turned;
  std::vector<std::string> never_mirrored;
  /// For all of the samples' tiles, unless they stay as they are in every way.
  LaidTiles turned_tiles;
  /// The samples are seen from a corner, so that a mirror swaps x and y.
  bool isometric = false;
};

/// Whether the recipe lets a tile with that name and those tags be learnt in that way.
bool may_lay(const Learning& learning, const std::string& name, std::span<const std::string> tags,
             int way);

/// The box of a window on a grid of so many axes.
Shape window_shape(const WindowSize& n, int dims);

/// Whether it is as wide as it is high, so that a quarter turn leaves its box as it was.
bool can_turn(const WindowSize& n);

/// "3" or "3x14"
std::string window_text(const WindowSize& n);

/// Throws an InputError if its sides are out of range, whatever the grid.
void check_window_sides(const WindowSize& n, std::string_view place);

/// What a grid's mesh was made from, so that the recipe can be written again. One is set.
struct MeshOrigin {
  std::optional<int> irregular_seed;
  std::optional<int> sphere_divisions;
  std::string file;
};

struct TiledSource;
struct VoxelPalette;

struct Content {
  std::vector<TileEntry> tiles;
  /// The recipe has only constraints, and `tiles` are those that they name. It can only check.
  bool tiles_are_implied = false;
  /// The colours of the materials at tiles' corners.
  std::map<std::string, Colour> materials;
  std::vector<Pair> allow;
  std::vector<Pair> forbid;
  Fits fits;
  /// The sockets of 3D modules are found from their shapes, where the recipe gives none.
  bool finds_sockets = true;
  /// Listed pairs also hold when the two tiles are turned or mirrored as one, as in Gumin's format.
  bool turn_pairs = false;
  DrawnTurns drawn;
  /// What follows from that, for each tile that it names and every way of the cell.
  LaidTiles drawn_images;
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
  /// The output takes the size of the map to complete, even though the recipe gives one.
  bool size_of_partial = false;

  /// A group comes after any that it names.
  Steering steering;

  std::optional<SearchOptions> search;
  std::optional<std::uint64_t> seed;
  /// What blocks and worlds start from, if it was given.
  std::optional<Painting> background;

  /// The first input's path.
  std::string place;

  [[nodiscard]] ModelType model_type() const {
    return samples.empty() ? ModelType::tiled : learning.type;
  }
  /// Whether its choices are copied from places in the samples.
  [[nodiscard]] bool copies_samples() const {
    return !samples.empty() && grid.is_lattice() && !is_plain(steering);
  }
};

/// Whether wherever a box lies in the output, one of the solver's tiles holds all of it.
bool fits_in_a_window(const Content& content, const Shape& box);

/// Fails if a sample of so many cells is past the limit.
void check_sample_size(std::size_t cells, std::string_view place);

}  // namespace tilewright

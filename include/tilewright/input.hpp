#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tilewright/kinds.hpp"
#include "tilewright/scope.hpp"
#include "tilewright/window_size.hpp"

namespace tilewright {

/// A cell that must hold one of some tiles.
struct PinnedCell {
  std::vector<int> at;
  /// As in a recipe, each is a tile, a variant, a group or "tag:NAME".
  std::vector<std::string> tiles;
};

/// Options that override a recipe, or the defaults of a bare file.
struct InputOptions {
  /// Cells along each axis; for the overlapping model, pixels of output.
  std::vector<std::int64_t> size;
  /// The output's opposite edges meet.
  std::optional<bool> wrap;
  std::optional<ModelType> model;
  /// The side of a pattern, or its length along each axis.
  std::optional<WindowSize> n;
  /// How many of the sample's eight turns and mirror images are learnt from.
  std::optional<int> symmetry;
  std::optional<bool> wrap_input;
  /// The sample's ground lies along the output's bottom, and nowhere else.
  std::optional<bool> ground;
  /// A subset of a tile set in Gumin's format, or a Wang set of Tiled's.
  std::optional<std::string> subset;

  /// Cuts a picture into tiles of this many pixels: one number, or the width and the height.
  std::vector<std::int64_t> tile_size;
  /// With `tile_size`: the pixels round the picture, and between its tiles.
  std::optional<int> margin;
  std::optional<int> spacing;
  /// With `tile_size`: whether the picture is a sheet of tiles, and not a level made of them.
  std::optional<bool> sheet;
  /// How far the edges of two pictures or models may differ and still fit, from 0 to 1.
  std::optional<double> tolerance;
  /// Reduces the samples to this many colours.
  std::optional<int> colours;

  /// A partial result, whose decided cells are kept.
  std::optional<std::filesystem::path> complete;
  /// The parts of `complete` that are not kept, but rolled again.
  std::vector<Rectangle> reroll;
  /// The same, as a picture that marks them.
  std::optional<std::filesystem::path> reroll_mask;
  /// A picture that gives the output its outline.
  std::optional<std::filesystem::path> mask;
  std::optional<Frequencies> frequencies;

  /// What blocks and worlds start from, in place of one found automatically: a tile's name, or the
  /// path of a small result that wraps.
  std::optional<std::string> background;

  /// For results that are learnt from samples: from more new (0) to more faithful (1).
  std::optional<double> likeness;
  /// Gives the cells that a seed gave under this number in a report.
  std::optional<int> algorithm;
};

}  // namespace tilewright

#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/shape.hpp"
#include "tilewright/image.hpp"

namespace tilewright {

struct Figure;

/// How one of a result's tiles is drawn.
struct Look {
  /// Empty where the tile has none.
  Image art;
  /// For a tile without art, and for a voxel. Transparent for empty space.
  Colour colour;
  /// What is still to be done to `art`, `corners` and `figure`: turns anticlockwise, each by one
  /// side of the cell, and then perhaps a mirror image from left to right. Only a square's pixels
  /// can be turned beforehand with no loss.
  int turns = 0;
  bool mirrored = false;
  /// How `figure` is tipped over before that, as content/rotations.hpp numbers it.
  int tilt = 0;
  /// For a tile without art: the colour of the material at each corner, clockwise from the top
  /// left one. A cube has eight, the lower four first.
  std::vector<Colour> corners;
  /// A 3D model, which is drawn in place of all else.
  std::shared_ptr<const Figure> figure;
  /// For a tile of a level as text: the character that is written over `colour`.
  std::string letter;
};

/// A tile that an undecided cell may still hold.
struct Share {
  std::int32_t tile = 0;
  std::uint64_t weight = 0;

  bool operator==(const Share&) const = default;
};

/// The shares of an undecided cell, valid until the next call.
using Mix = std::function<std::span<const Share>(const Point& at)>;

}  // namespace tilewright

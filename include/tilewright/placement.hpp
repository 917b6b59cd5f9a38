// What a game or an editor needs in order to build a result out of pieces of its own.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

/// What a name such as "shore 5" stands for.
struct TileVariant {
  std::string base;       ///< "shore"
  int turns = 0;          ///< anticlockwise, each by one side of the cell
  bool mirrored = false;  ///< from left to right, after the turns
  /// Before the turns, it is tipped over by "x", "xx", "xxx", "y" or "yyy" if this is 1 to 5.
  int tilt = 0;
};

struct GridLayout {
  /// "square", "hexagon", "staggered", "triangle", "mesh" or "graph". It lasts for ever.
  std::string_view type;
  /// 1 if every other row is shifted by half a cell, and 0 if every other column is.
  std::optional<int> shift_axis;
  bool shift_even = false;
  /// From one cell to the next along the map's x, y and z, in the units of Placements. It is 0
  /// where there is no such step.
  std::array<double, 3> pitch{};
};

/// The axes of the program that places pieces. In each, the map's x runs along x.
enum class Convention : std::uint8_t {
  gltf,     ///< y up, the map's y along +z; also Godot and three.js
  blender,  ///< z up, the map's y along -y
  unity,    ///< y up, the map's y along -z
};

/// A piece is a tile's 3D model as its file has it. Where the tile has none, it is the caller's to
/// make, with cells 1 wide and its origin in the middle of its floor.
struct PlacedPiece {
  std::int32_t cell = 0;  ///< of a module of several cells, that of its part at 0,0
  std::int32_t tile = 0;
  /// Column by column. It turns, mirrors and moves the piece. It cannot bend one, so on a mesh it
  /// fits the piece to the middle of the cell.
  std::array<float, 16> matrix{};
};

struct Placements {
  /// In the order of their cells. Empty space has none.
  std::vector<PlacedPiece> pieces;
  /// To be added to them all: where a part of a world lies in it.
  std::array<double, 3> origin{};
};

}  // namespace tilewright

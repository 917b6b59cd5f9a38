// Tiles, and what says which of them fit together.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tilewright/image.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// Some tiles, such as "sea" or {"shore 2", "tag:dry"}. Each word is a tile's name (all of its
/// variants), a variant, a group or "tag:NAME".
struct Selector {
  Selector() = default;
  Selector(const char* word) : words{word} {}
  Selector(std::same_as<std::string> auto word) : words{std::move(word)} {}
  Selector(std::initializer_list<const char*> some) : words(some.begin(), some.end()) {}
  Selector(std::vector<std::string> some, std::string where = {})
      : words(std::move(some)), place(std::move(where)) {}

  std::vector<std::string> words;
  std::string place;
};

/// Labels, read clockwise round the tile, so that a side fits its reverse. On a top or bottom they
/// go round its rim, clockwise from corner 0 as seen from above, and fit where they are the same.
using Socket = std::vector<std::string>;
/// By the name of the side, such as "-y".
using Sockets = std::map<std::string, Socket>;
/// The label that fits every other.
inline constexpr const char* any_label = "*";
/// For some labels, those that each fits in place of itself. A fit holds both ways.
using Fits = std::map<std::string, std::vector<std::string>>;

/// The symmetry letters of Gumin's tile sets: a tile is as symmetric as its letter.
enum class Letter : std::uint8_t { x, i, backslash, l, t, f };

struct Figure;

/// What one cell of a module has of its own.
struct ModulePart {
  Point at{};
  std::vector<std::string> tags;
  Sockets sockets;
  std::vector<Socket> ring;  ///< as in a TileEntry
};

/// A tile as it is listed. Where a recipe has samples, this only describes one of their values.
struct TileEntry {
  std::string name;
  std::optional<double> weight;
  std::vector<std::string> tags;
  Sockets sockets;
  /// Sockets without the names of their sides: one for each, clockwise from the top one, or
  /// from the top right one where a corner is on top.
  std::vector<Socket> ring;
  /// The materials at its corners, clockwise. Sockets lie between them.
  std::vector<std::string> corners;
  /// Of a solid, whose `corners` are the lower ones. Tilewright moves them to the end of those.
  std::vector<std::string> upper_corners;
  /// With more than one cell it is a module: `sockets` go all along its sides, and its art is cut.
  Shape extent;
  std::vector<ModulePart> parts;
  bool turns = false;
  bool mirror = false;
  /// On a square grid, further ways to lay it, with all that they and the two above combine into.
  /// Each is "cube" for all 24 rotations, or a word of quarter turns about x, y and z, and of "m"
  /// for the mirror. A word's last letter is done first.
  std::vector<std::string> rotations;
  /// In place of `turns` and `mirror`. Variants always carry their number, and each has the whole
  /// weight.
  std::optional<Letter> letter;
  /// None, one that is turned for each variant, or with `letter` one for each variant.
  std::vector<Image> art;
  std::optional<Colour> colour;
  std::string place;

  // Tilewright fills in the rest.
  /// With `corners`: the sockets as they were given, since `sockets` then take in the corners.
  Sockets between_corners;
  std::shared_ptr<const Figure> figure;  ///< its 3D model, from a file
  /// For art that is no picture: for each orientation's number, the lowest that looks the same.
  std::vector<int> looks_like;

  [[nodiscard]] bool is_module() const { return extent.cells() > 1; }
  [[nodiscard]] bool has_variants() const {
    return letter || turns || mirror || !rotations.empty();
  }
};

/// Tiles that are one another's turns and mirror images, because the art has each of those drawn.
struct DrawnTurns {
  /// In each list, a turn anticlockwise by one side makes a tile the next, and the last the first.
  std::vector<std::vector<std::string>> turned;
  /// Each is the other's mirror image from left to right. One pair serves for all their turns.
  std::vector<std::pair<std::string, std::string>> mirrored;

  [[nodiscard]] bool empty() const { return turned.empty() && mirrored.empty(); }
};

/// The second may stand one step along `label` from the first.
struct Pair {
  std::string label;  ///< an axis such as "x", a side of a hexagon, or a graph's label
  Selector first;
  Selector second;
};

}  // namespace tilewright

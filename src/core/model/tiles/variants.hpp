// The turned and mirrored copies of a recipe's tiles, and how their sockets turn and fit.
#pragma once

#include <cstdint>

#include "model/orientation.hpp"

namespace tilewright {

/// A tile in one orientation, or one cell of a module in one.
struct Variant {
  static constexpr std::int32_t missing = -1;

  std::string name;
  std::size_t entry = 0;  ///< indexes the recipe's tiles
  Orientation orientation;
  Point part{};       ///< where it lies in its module, before that is turned
  bool tips = false;  ///< its tile has variants with another side on top
  double weight = 1;
  /// By side. Empty where it has none.
  std::vector<Socket> sockets;
  /// By side, the next part of its module, or `missing`. Empty if it is no part of one.
  std::vector<std::int32_t> joined;
  /// The variant that this one becomes in each orientation, by number, or `missing`.
  std::vector<std::int32_t> moved;

  [[nodiscard]] bool is_joined(int side) const {
    return !joined.empty() && joined[side] != missing;
  }
};

/// The sockets of a tile that is laid that way, by the side where each ends up.
std::vector<Socket> lay_sockets(const CellShape& cell, const Sockets& sockets, Orientation way);

/// The only socket that fits this one, which is on that side.
Socket fitting_socket(const CellShape& cell, int side, const Socket& socket);

}  // namespace tilewright

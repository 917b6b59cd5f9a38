// What an endless world compiles to.
#pragma once

#include "solver/problem.hpp"

namespace tilewright {

/// The constraints that a world keeps. They hold in its background, and each block keeps them true.
/// Any thread may call the functions.
struct Promises {
  /// How far along x and y one cell can bear on another.
  int reach = 0;
  /// Some tiles must form one network, which has no end.
  bool has_network = false;

  /// Adds them to a block whose rim is fixed, and is at least `reach` thick. `before` has the tiles
  /// that the block and its rim hold so far. A network needs all of them to be decided.
  std::function<void(Problem&, std::span<const Tile> before)> bind_block;
  /// Adds them to a map that is to be a background. Each network crosses its edges.
  std::function<void(Problem&)> bind_background;
  /// Of a background that is laid three times along x and y, whether each network in the middle is
  /// in one piece with its copies.
  std::function<bool(const Lattice&, std::span<const Tile>)> joins_up;
};

/// A Problem without end along x and y.
struct Terrain {
  std::shared_ptr<const Rules> rules;
  /// Of two or three dimensions. Its size and wrapping along x and y do not count.
  Lattice lattice;
  /// At least one.
  std::vector<Zone> zones;
  /// The zone of a cell, at any position and from any thread. If empty, all are in zone 0.
  std::function<std::uint32_t(std::int64_t x, std::int64_t y, int z)> zone_at;
  /// For each height, what all of its zones allow. Only a network needs it.
  std::vector<Zone> everywhere;
  /// All soft.
  std::vector<ConstraintMaker> constraints;
  /// Null if there are none.
  std::shared_ptr<const Promises> promises;
  Likeness likeness;
  Variety variety = Variety::any;

  [[nodiscard]] bool has_network() const { return promises && promises->has_network; }
};

}  // namespace tilewright

// A lattice that is filled a block at a time. It holds a tile for each cell and no wave, so it can
// be far larger than a solver could take. Its decided cells always fit each other and their zones.
#pragma once

#include <span>
#include <vector>

#include "search/box.hpp"
#include "solver/problem.hpp"
#include "solver/tables.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

struct Canvas {
  explicit Canvas(std::vector<Tile> start, std::vector<Origin> copied_from = {})
      : tiles(std::move(start)), origins(std::move(copied_from)), chosen(tiles.size()) {}

  std::vector<Tile> tiles;  ///< no_tile where undecided
  /// For each cell if the problem has an exemplar. A background has none, and so is not continued.
  std::vector<Origin> origins;
  /// 1 where the tile was picked, not forced.
  std::vector<std::uint8_t> chosen;
};

struct Block {
  Box box;
  /// Undecided cells outside this part of the box stay undecided. They are solved only to show that
  /// the map can go on.
  Box core;
  std::uint64_t seed = 0;
};

/// What came of work on one block.
struct Painted {
  Status status = Status::solved;  ///< `impossible` is a proof for the whole problem
  Counts counts;
  Tactic tactic;
  std::vector<Cell> conflicts;
  std::int64_t more_decided = 0;
  std::int64_t more_chosen = 0;
};

/// Works on boxes of a canvas. Threads may do so at once where none is within reach of another.
struct Painter {
  const Problem& problem;  ///< on a lattice
  const Tables& tables;
  Canvas& canvas;

  /// Solves a block anew against the decided cells round it. If that fails, nothing changes.
  [[nodiscard]] Painted solve(const Block& block, std::span<const Tactic> rungs, int rounds) const;
  /// Whether the box can be proved to have no solution, whatever stands round it.
  [[nodiscard]] bool hopeless(const Box& box) const;
  [[nodiscard]] bool decided(const Box& box) const;
  /// How far outside its box the work on a block reads.
  [[nodiscard]] int reach() const;
  [[nodiscard]] const Lattice& lattice() const { return *problem.topology.lattice(); }
};

}  // namespace tilewright

// Fills a lattice a block at a time. It holds a tile for each cell and no wave, so the map can be
// far larger than a Solver could take. Its decided cells always fit each other and their zones.
#pragma once

#include "search/blocks/box.hpp"
#include "search/strategy.hpp"
#include "solver/tables.hpp"
#include "solver/terrain.hpp"

namespace tilewright {

struct Block {
  Box box;
  /// Undecided cells outside this part of the box stay undecided. They are solved only to show that
  /// the map can go on.
  Box core;
  std::uint64_t seed = 0;
};

struct BlockResult {
  Status status = Status::solved;  ///< `impossible` is a proof for the whole problem
  Counts counts;
  Tactic tactic;
  std::vector<Cell> conflicts;
  std::int64_t more_decided = 0;
  std::int64_t more_chosen = 0;
};

/// The thickness of the rim, which a block sees and does not change. `promises` may be null.
inline int rim_for(const Promises* promises) {
  return promises != nullptr ? std::max(promises->reach, 1) : 1;
}

/// Threads may solve blocks at once where none is within reach of another.
class BlockSolver {
 public:
  /// `start` may lack origins, as a background does, and is then not continued by copying.
  /// Any `promises` hold in it, and go on holding.
  BlockSolver(const Problem& problem, const Tables& tables, Assignment start,
              const Promises* promises = nullptr);

  /// Solves a block anew against the decided cells round it. If that fails, nothing changes.
  BlockResult solve(const Block& block, const std::vector<Tactic>& tactics, int rounds);
  /// Whether the box can be proved to have no solution, whatever stands round it.
  [[nodiscard]] bool is_impossible(const Box& box) const;
  [[nodiscard]] bool is_decided(const Box& box) const;
  /// How far outside its box the work on a block reads.
  [[nodiscard]] int reach() const;
  [[nodiscard]] const Assignment& map() const { return map_; }

 private:
  const Problem& problem_;
  const Lattice& lattice_;
  const Tables& tables_;
  const Promises* promises_;
  Assignment map_;
  /// 1 where the tile was picked, not forced.
  std::vector<std::uint8_t> chosen_;
};

}  // namespace tilewright

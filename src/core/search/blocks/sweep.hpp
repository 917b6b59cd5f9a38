// Solves a lattice a block at a time, in diagonal waves.
//
// On an empty map this is nested wave function collapse (Nie, Zheng, Zhuang and Song, 2023): a
// block that fails is tried again with more of its neighbours. On a background it is modifying in
// blocks (Merrell, 2007): a block that fails is tried in parts, or else left as it was.
#pragma once

#include "base/parallel.hpp"
#include "search/blocks/block_solver.hpp"

namespace tilewright {

struct SweepPlan {
  Box area;
  /// Undecided cells outside this part of the area stay undecided.
  Box core;
  Point block{};
  int overlap = 0;
  /// A decided block that fails is split along the axes where it is longer than this.
  Point smallest{};
  /// How often a block with undecided cells may grow before the sweep gives up. With 0, such
  /// blocks are treated as decided ones are, and the sweep goes on to its end.
  int growths = 0;
  std::vector<Tactic> tactics;
  /// Gives up as soon as many blocks need more than the first tactic.
  bool trial = false;
  OnConflict policy = OnConflict::nested;
  Workers workers;
  /// They hold at the start, and every block keeps them. May be null.
  const Promises* promises = nullptr;
};

/// A sweep of a whole lattice, as far as the options say, with blocks of about `cells` otherwise.
/// Throws an InputError if the options do not suit the lattice.
SweepPlan plan_sweep(const Lattice& lattice, const SearchOptions& options, std::size_t cells);

std::unique_ptr<Strategy> begin_sweep(const Problem& problem, const Tables& tables,
                                      Assignment start, SweepPlan plan, std::uint64_t seed);

}  // namespace tilewright

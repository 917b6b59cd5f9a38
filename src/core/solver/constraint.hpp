// What the solver knows of rules that reach further than a cell's neighbours.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "solver/wave.hpp"

namespace tilewright {

/// A tile that a choice may draw.
struct Candidate {
  Tile tile;
  std::uint64_t weight;  ///< at least 1; all together stay below 2^56
};

/// The choice that a constraint would like next.
struct Lead {
  Cell cell = 0;  ///< undecided
  /// If empty, a tile is drawn as usual. Otherwise the choice only narrows the cell to `tiles`, and
  /// to `rest` if that fails. The cell holds some of each. Both last as long as the constraint.
  Bits tiles;
  Bits rest;
};

/// One is made for each start of a search, from a wave that is propagated.
class Constraint {
 public:
  Constraint() = default;
  Constraint(const Constraint&) = delete;
  Constraint& operator=(const Constraint&) = delete;
  virtual ~Constraint() = default;

  /// Those of lower rank propagate, weigh and lead first.
  [[nodiscard]] virtual int rank() const { return 0; }

  /// Hears which cells have shrunk or grown since the last call (every cell, the first time), and
  /// may narrow the wave. Undoing and repairing look alike: cells grow.
  ///
  /// If no way of deciding the wave can meet the constraint, it may return a cell round which to
  /// repair, and it must once all are decided. Repair may not cure it, so it looks again next time.
  /// It removes a tile or fails only where that is certain, or "impossible" would be no proof.
  virtual std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                        Random& random) = 0;

  /// It may name some tiles, and so promise that while cells only shrink, `propagate` does nothing
  /// unless one of those cells is left with no other tiles. It is then spared such calls.
  [[nodiscard]] virtual std::optional<Bitset> waking_tiles() const { return std::nullopt; }

  /// May steer a choice, by scaling the weights.
  virtual void weigh(const Wave& /*wave*/, Cell /*cell*/, std::span<Candidate> /*candidates*/) {}

  /// May put a choice before the one at `next`, which the order of cells has picked.
  virtual std::optional<Lead> lead(const Wave& /*wave*/, Cell /*next*/, Random& /*random*/) {
    return std::nullopt;
  }

  /// May add cells to those that a repair reopens: ones that would only force the old tiles back.
  virtual void widen(std::vector<Cell>& /*window*/) {}
};

}  // namespace tilewright

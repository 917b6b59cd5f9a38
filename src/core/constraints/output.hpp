// The map as the user sees it. Constraints speak of its positions and values, never of patterns.
#pragma once

#include <cstdint>
#include <vector>

#include "base/bitset.hpp"
#include "solver/rules.hpp"
#include "topology/topology.hpp"

namespace tilewright {

/// A cell of the output. In the overlapping model there may be more of these than cells in the
/// wave.
using Position = Cell;
/// What a position holds: a tile's variant, or a value of the samples.
using Value = std::int32_t;

struct Output {
  /// A position, as a cell of the wave and an index into that cell's pattern.
  struct Site {
    Cell cell = 0;
    std::uint32_t offset = 0;
  };

  /// Of the positions.
  Topology topology;
  /// For each position, or empty if each is the cell of the same number, at offset 0.
  std::vector<Site> sites;
  /// For each position, or empty if none is. An absent position holds no value at all.
  std::vector<bool> absent;

  std::size_t values = 0;
  /// The number of values in a pattern: 1 in the tiled model.
  std::size_t window = 1;
  /// `window` values for each of the solver's tiles.
  std::vector<Value> patterns;

  [[nodiscard]] std::size_t positions() const { return topology.cells(); }
  [[nodiscard]] std::size_t tiles() const { return patterns.size() / window; }
  [[nodiscard]] bool present(Position at) const { return absent.empty() || !absent[at]; }
  [[nodiscard]] Site site(Position at) const { return sites.empty() ? Site{at, 0} : sites[at]; }
  [[nodiscard]] Value value(std::size_t tile, std::size_t offset) const {
    return patterns[tile * window + offset];
  }
};

/// Positions that join up into regions: those that hold one of `values`.
struct Network {
  Bitset values;
  /// For each relation of the output's topology, the values that are open on that side. Two
  /// neighbours join where each is open toward the other. If empty, every side is open.
  std::vector<Bitset> open;
};

}  // namespace tilewright

// What is in sight of the cell that is about to be decided, and how well a place in the exemplar
// agrees with it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/origin_map.hpp"

namespace tilewright {

/// How far a cell looks, which may be less than its sight. It grows with the dial. In a small
/// sample it is short, above all if that wraps, since from further off the only perfect match would
/// be the sample, tiled.
int reach_of(const Likeness& likeness);

class Surroundings {
 public:
  Surroundings(const Wave& wave, const OriginMap& map);

  void look(Cell cell);

  [[nodiscard]] bool sees_nothing() const { return seen_.empty(); }

  /// The summed weights of the decided cells that differ from those round the place.
  [[nodiscard]] int mismatch(Origin origin) const;
  /// The same for the undecided cells nearby that can no longer hold what lies round the place.
  /// Domains know of things that are out of sight.
  [[nodiscard]] int misfit(Origin origin) const;
  /// The offsets of a few of the undecided cells, which stand for all that a patch would fill.
  [[nodiscard]] std::span<const int> ahead() const { return ahead_; }
  /// Sets a bit in `rows`, which has an entry for each row of the sight, for each near cell that
  /// differs from its counterpart.
  void find_differences(Origin origin, std::span<std::uint32_t> rows) const;

 private:
  struct SeenRow {
    ByteRow marks;
    ByteRow weights;  ///< 0 where nothing is decided
    int row;
  };

  struct OpenCell {
    const Word* domain;
    int offset;
    int weight;
  };

  const Wave& wave_;
  const OriginMap& map_;
  const Exemplar& exemplar_;
  const Sight& sight_;
  int reach_squared_;
  std::vector<ByteRow> weights_;  ///< for each row of the sight, within reach
  std::vector<int> spread_;       ///< the offsets from which those ahead are taken

  std::vector<SeenRow> seen_;  ///< those with a decided cell
  std::vector<OpenCell> open_;
  std::vector<int> ahead_;
};

}  // namespace tilewright

// How well a place in the exemplar agrees with the neighbourhood of the cell that is about to be
// decided, and how much of it can be copied there.
#pragma once

#include "solver/likeness/origin_map.hpp"
#include "solver/likeness/usage.hpp"

namespace tilewright {

/// How far a cell looks, which may be less than its neighbourhood. It grows with the dial. In a
/// small sample it is short, above all if that wraps, since from further off the only perfect match
/// would be the sample, tiled.
int reach_of(const Likeness& likeness);

class Surroundings : GuidePart {
 public:
  Surroundings(Wave& wave, OriginMap& map);

  void look(Cell cell);

  [[nodiscard]] bool sees_nothing() const { return seen_.empty(); }

  /// The summed weights of the decided cells that differ from those round the place.
  [[nodiscard]] int mismatch(Origin origin) const;
  /// The same for the undecided cells nearby that can no longer hold what lies round the place.
  /// Domains know of things that are further off.
  [[nodiscard]] int misfit(Origin origin) const;
  /// The offsets of a few of the undecided cells, which stand for all that a patch would fill.
  [[nodiscard]] std::span<const int> ahead() const { return ahead_; }
  /// Sets a bit in `rows`, which has an entry for each row of the neighbourhood, for each near cell
  /// that differs from its counterpart.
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

  int reach_squared_;
  std::vector<ByteRow> weights_;  ///< for each row of the neighbourhood, within reach
  std::vector<int> spread_;       ///< the offsets from which those ahead are taken

  std::vector<SeenRow> seen_;  ///< those with a decided cell
  std::vector<OpenCell> open_;
  std::vector<int> ahead_;
};

struct PatchCell {
  Cell cell = 0;
  Tile tile = no_tile;
};

struct PatchLimits {
  int radius = 0;
  /// It stays between these offsets along x and y, the high one excluded.
  Point low{-row_length, -row_length};
  Point high{row_length, row_length};
  /// It holds no tile that starts a ray toward one of these.
  BoxSides far_sides = 0;
  /// Nor one that is unwanted by this.
  const Usage* usage = nullptr;

  [[nodiscard]] bool spans(const Point& by) const {
    return by[0] >= low[0] && by[0] < high[0] && by[1] >= low[1] && by[1] < high[1];
  }
};

/// Finds the cells round a chosen one that are copied along with it.
class PatchCutter : GuidePart {
 public:
  using GuidePart::GuidePart;

  /// A connected patch of undecided cells, the given one first, each of which may hold its tile. It
  /// keeps clear of all that disagrees with the place, which leaves later choices room to join the
  /// two. Its origins are proposed to the map. Valid until the next call.
  std::span<const PatchCell> cut(Cell cell, Origin origin, const Surroundings& surroundings,
                                 const PatchLimits& limits);

 private:
  void keep_clear_of(int row, std::uint32_t columns);
  [[nodiscard]] bool touches_patch(const Neighbourhood::Offset& offset) const;

  // For each row of the neighbourhood, a bit for each of its cells.
  std::vector<std::uint32_t> different_;
  std::vector<std::uint32_t> barred_;
  std::vector<std::uint32_t> taken_;
  std::vector<PatchCell> patch_;
};

}  // namespace tilewright

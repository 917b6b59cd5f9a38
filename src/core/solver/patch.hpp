// The cells round a chosen one that are copied along with it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/origin_map.hpp"
#include "solver/surroundings.hpp"
#include "solver/usage.hpp"

namespace tilewright {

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
  Sides far_sides = 0;
  /// Nor one that is unwanted by this.
  const Usage* usage = nullptr;

  [[nodiscard]] bool spans(const Point& by) const {
    return by[0] >= low[0] && by[0] < high[0] && by[1] >= low[1] && by[1] < high[1];
  }
};

class PatchCutter {
 public:
  PatchCutter(const Wave& wave, OriginMap& map);

  /// A connected patch of undecided cells, the given one first, each of which may hold its tile. It
  /// keeps clear of all that disagrees with the place, which leaves later choices room to join the
  /// two. Its origins are proposed to the map. Valid until the next call.
  std::span<const PatchCell> cut(Cell cell, Origin origin, const Surroundings& surroundings,
                                 const PatchLimits& limits);

 private:
  void keep_clear_of(int row, std::uint32_t columns);
  [[nodiscard]] bool touches_patch(const Sight::Offset& offset) const;

  const Wave& wave_;
  OriginMap& map_;
  const Exemplar& exemplar_;
  const Sight& sight_;

  // For each row of the sight, a bit for each of its cells.
  std::vector<std::uint32_t> different_;
  std::vector<std::uint32_t> barred_;
  std::vector<std::uint32_t> taken_;
  std::vector<PatchCell> patch_;
};

}  // namespace tilewright

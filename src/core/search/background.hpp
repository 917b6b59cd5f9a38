// A background is a small map that wraps, and so tiles the plane. Modifying in blocks and endless
// worlds start from one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solver/problem.hpp"

namespace tilewright {

class Tables;

struct Background {
  Shape shape;
  std::vector<Tile> tiles;
};

struct FoundBackground {
  std::optional<Background> background;
  /// The kinds of tile that a trial block brought into it. Some admit nothing but themselves.
  std::size_t liveliness = 0;
  std::uint64_t work = 0;
};

/// Looks for one that repeats along x and y, and spans the lattice along any further axis. Where
/// the lattice wraps, its period divides the size. `column` has a zone for each cell at one x and
/// y.
FoundBackground find_background(const std::shared_ptr<const Rules>& rules, const Tables& tables,
                                const Lattice& lattice, const std::vector<Zone>& column,
                                std::uint64_t budget);

/// Room for the tiles that lead from the background to what a zone asks for.
inline constexpr int background_clearance = 4;

/// The background all over a problem's lattice, but undecided round each cell where it does not
/// suit the problem. `phase`, not negative, is where the first cell lies on the background.
std::vector<Tile> lay_background(const Background& background, const Problem& problem,
                                 const Point& phase = {});

}  // namespace tilewright

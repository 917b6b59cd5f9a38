// A background is a small map that wraps, and so tiles the plane. Modifying in blocks and endless
// worlds start from one.
#pragma once

#include "solver/terrain.hpp"

namespace tilewright {

class Tables;

struct Background {
  Shape shape;
  std::vector<Tile> tiles;
};

/// A size along x and y.
using Period = std::array<int, 2>;

/// What holds at every x and y of a lattice.
struct Column {
  std::shared_ptr<const Rules> rules;
  Lattice lattice;
  std::vector<Zone> zones;  ///< for each cell at one x and y
  /// What a background must keep. May be null.
  const Promises* promises = nullptr;

  /// A map of such columns, without the promises.
  [[nodiscard]] Problem repeated(Period size, bool wrap) const;
};

struct FoundBackground {
  std::optional<Background> background;
  /// The kinds of tile that a trial block brought into it. Some admit nothing but themselves.
  std::size_t liveliness = 0;
  std::uint64_t work = 0;
};

/// Looks for one that repeats along x and y, and spans the lattice along any further axis. Where
/// the lattice wraps, its period divides the size.
FoundBackground find_background(const Column& column, const Tables& tables, std::uint64_t budget);

/// Whether the column's promises hold where the background repeats without end.
bool keeps_promises(const Background& background, const Column& column, const Tables& tables);

/// Cells are left open so far round, for the tiles that lead to what a zone asks for.
inline constexpr int background_clearance = 4;

/// The background all over a problem's lattice, but undecided round each cell where it does not
/// suit the problem. `phase`, not negative, is where the first cell lies on the background.
std::vector<Tile> lay_background(const Background& background, const Problem& problem,
                                 const Point& phase = {});

}  // namespace tilewright

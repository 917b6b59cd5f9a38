// The neighbourhoods that an example has. They are the solver's tiles.
#pragma once

#include <set>

#include "continuous/compass.hpp"
#include "continuous/example.hpp"
#include "solver/rules.hpp"

namespace tilewright::continuous {

inline constexpr Tile air_tile = 0;
inline constexpr Tile solid_tile = 1;
inline constexpr std::size_t most_neighbourhoods = 4096;

/// In the order of how many planes it takes.
enum class Feature : std::uint8_t { space, face, edge, corner };

struct Neighbourhood {
  Labels labels;
  Feature feature = Feature::space;
  std::vector<Index> creases;  ///< the rays along which edges leave it
  /// For each place where the example has it, the planes that make it there.
  std::set<std::vector<Index>> stands;
  /// How much of it the example has: a volume, an area, a length or a number.
  double amount = 0;
};

/// A corner of a shape, in the example or in the output.
struct Corner {
  Vec at;
  Tile tile = air_tile;
  std::vector<Index> ends;  ///< for each of the tile's creases, the corner at its other end
};

struct Catalogue {
  Compass compass;
  std::vector<Neighbourhood> tiles;
  std::vector<Corner> corners;
  std::vector<std::vector<Index>> planes_at;  ///< for each corner
};

/// Fails if the example encloses nothing.
Catalogue catalogue_of(const Example& example);

}  // namespace tilewright::continuous

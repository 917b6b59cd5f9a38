// Pictures of maps on any grid: flat where the grid is, and otherwise as lit solids.
#pragma once

#include "content/grid.hpp"
#include "content/look.hpp"
#include "content/polygons.hpp"
#include "image/operations.hpp"

namespace tilewright {

inline const Grid plain_squares;

struct Style {
  std::span<const Look> looks;  ///< for each of the map's tiles
  int scale = 1;
  /// Where no tile has art, a square cell is one pixel, and not large enough to see.
  bool cells_are_pixels = false;
  /// The map's shape counts, and not this grid's, so a part of a lattice can be drawn.
  const Grid* grid = &plain_squares;
  /// The part of a whole turn through which a grid that `spins` has turned.
  float spin = 0;
};

/// A sphere or another mesh that is not flat, whose far side shows only as it turns.
bool spins(const Grid& grid);

/// Whether the cells are drawn side by side on a floor, and not as a graph or a solid.
bool lies_flat(const Shape& shape, const Style& style);

/// The size of a map's picture, known before there is a map. It is the same at every `spin`.
Extent picture_extent(const Shape& shape, const Style& style);

/// On a surface an undecided cell is the blend of its `mix`; in a solid it is left empty.
Image draw_map(const Map& map, const Style& style, const Mix& mix = {});

/// The same picture of a finished map, if it is one of flat squares.
std::optional<Mosaic> mosaic_of(const Map& map, const Style& style);

// Pictures of shapes that lie on no grid.

/// From above in 2D, on a transparent page. Solids are lit, and may stand on a `ground`.
Image draw_polygons(const Polygons& shapes, bool ground, int scale);

// Tiles or patterns side by side, each with its name and weight.

struct Specimen {
  Map map;  ///< one tile, or a pattern; it needs no names
  std::string name;
  double weight = 0;
  bool dead = false;  ///< it can never be placed, and is marked in red
};

/// A lattice with the cells of this grid, on which a few of them can be shown.
Grid lattice_like(const Grid& grid);

/// The specimens all have one shape.
Image draw_contact_sheet(std::span<const Specimen> specimens, const Style& style);

}  // namespace tilewright

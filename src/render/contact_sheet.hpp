// Tiles or patterns side by side, each with its name and weight.
#pragma once

#include "render/picture.hpp"

namespace tilewright {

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

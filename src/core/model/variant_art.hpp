#pragma once

#include "content/cell_shape.hpp"
#include "content/content.hpp"
#include "model/orientation.hpp"

namespace tilewright {

/// The picture of one cell of a tile, if it has any. It is turned only where that loses nothing.
Image variant_art(const CellShape& cell, const TileEntry& entry, const Point& part,
                  Orientation way);

}  // namespace tilewright

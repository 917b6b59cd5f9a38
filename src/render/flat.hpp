// Lattices of one or two dimensions, seen from above. Their cells repeat, so stamps are only
// copied.
#pragma once

#include "render/picture.hpp"

namespace tilewright {

Extent flat_extent(const Shape& shape, const Style& style);
Image draw_flat(const Map& map, const Style& style, const Mix& mix);
/// The same picture, of a finished map of squares.
Mosaic flat_mosaic(const Map& map, const Style& style);

}  // namespace tilewright

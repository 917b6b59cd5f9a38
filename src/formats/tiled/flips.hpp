// What a tile's flip bits do on the screen. A way is one of those that `symmetry` counts: so many
// turns anticlockwise, each by one side, and then perhaps a mirror image from left to right.
#pragma once

#include <vector>

#include "content/image.hpp"
#include "formats/tiled/layout.hpp"

namespace tilewright {

/// Every choice of the bits, with none first. On hexagons some show the same.
std::vector<Gid> all_flips(bool hexagonal);

/// The gid that shows what this one shows, laid in that way.
Gid laid_gid(Gid gid, int way, bool hexagonal);
ScreenPoint laid_point(ScreenPoint point, int way, bool hexagonal);

/// Whether a tile laid in that way keeps to a tile set's "transformations".
bool allows_way(const TiledElement& transformations, int way);

/// Whether a step to a neighbour is still one when it is turned by one side.
bool has_regular_cells(const TiledLayout& layout);

/// Whether two pictures with the same middle differ only in their grain. With `round`, only the
/// disc within them counts.
bool differ_only_in_grain(const Image& one, const Image& other, bool round);

}  // namespace tilewright

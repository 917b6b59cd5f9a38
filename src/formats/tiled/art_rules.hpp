// The rules of a tile set that has no Wang set.
#pragma once

#include <optional>
#include <vector>

#include "content/content.hpp"
#include "formats/tiled/stacks.hpp"

namespace tilewright {

/// The tiles of the source's first tile set, with sockets from the edges of their art.
std::vector<TileEntry> tiles_by_art(const TiledSource& source, std::optional<double> tolerance);

}  // namespace tilewright

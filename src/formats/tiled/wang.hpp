// Tiled's terrains: a Wang set gives each of its tiles a colour at each edge, corner, or both.
#pragma once

#include "content/content.hpp"
#include "formats/tiled/stacks.hpp"

namespace tilewright {

/// The tiles of the Wang set with that name, or of the first, with their colours as sockets and
/// with the flips that the tile set allows. Empty if there is no Wang set and none is named.
std::vector<TileEntry> wang_tiles(const TiledSource& source, const std::optional<std::string>& name,
                                  std::vector<std::string>& warnings);

}  // namespace tilewright

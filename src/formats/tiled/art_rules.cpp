#include "formats/tiled/art_rules.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/fail.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/sheets/edge_sockets.hpp"
#include "image/operations.hpp"

namespace tilewright {

std::vector<TileEntry> tiles_by_art(const TiledSource& source, std::optional<double> tolerance) {
  const UsedTileSet& set = source.map.sets.front();
  const std::string& place = set.tiles->element().place;
  if (source.map.layout.view != TiledLayout::View::orthogonal) {
    fail(place,
         "this isometric tile set has no Wang set, and the edges of its pictures are not "
         "those of its tiles; add a Wang set, or draw a map to learn from");
  }
  const StackNames names(source);
  std::vector<TileEntry> tiles;
  for (const int id : set.tiles->ids()) {
    Image art = set.tiles->art(id);
    if (is_blank(art)) continue;
    tiles.push_back({.name = names.tile_name(set.first + id),
                     .weight = std::max(0.0, set.tiles->tile(id).number("probability", 1)),
                     .art = {std::move(art)},
                     .place = place});
    check_pictured_tiles(tiles.size(), place);
  }
  derive_edge_sockets(tiles, tolerance, place);
  return tiles;
}

}  // namespace tilewright

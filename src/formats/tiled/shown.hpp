// How Tiled shows a layer and a tile, wherever they are drawn.
#pragma once

#include <vector>

#include "formats/tiled/map.hpp"
#include "formats/tiled/sprites.hpp"

namespace tilewright {

/// A layer, with what its groups add to it.
struct ShownLayer {
  const TiledElement* element = nullptr;
  ScreenPoint offset;
  double opacity = 1;
  Tint tint{1, 1, 1, 1};
  bool visible = true;
  BlendMode blend = BlendMode::normal;
};

/// From the bottom up, and without the groups themselves.
std::vector<ShownLayer> shown_layers(const TiledMap& map);
/// Of those, the layers of tiles.
std::vector<ShownLayer> shown_tile_layers(const TiledMap& map);

/// A tile as a layer shows it: flipped, and at its size.
struct ShownTile {
  Image art;
  ScreenPoint middle;  ///< from its cell's foot
};

ShownTile shown_tile(const TiledMap& map, Gid gid);

ScreenPoint tile_offset(const TiledTileSet& tiles);
/// By how much a set's art is stretched along x and y to fill a box.
ScreenPoint fitting_scale(const TiledTileSet& tiles, const Image& art, ScreenPoint box);

}  // namespace tilewright

// Draws a map as Tiled does: its tiles, its image layers, and those objects that are tiles.
#pragma once

#include <glm/vec4.hpp>

#include "formats/tiled/element.hpp"
#include "formats/tiled/stacks.hpp"
#include "tilewright/image.hpp"

namespace tilewright {

/// Red, green, blue and alpha, from 0 to 1.
using Tint = glm::dvec4;

/// A layer, with what its groups add to it.
struct ShownLayer {
  const TiledElement* element = nullptr;
  ScreenPoint offset{0};
  double opacity = 1;
  Tint tint{1, 1, 1, 1};
  bool visible = true;
  std::size_t blend_mode = 0;
};

/// The layers of tiles, from the bottom up.
std::vector<ShownLayer> shown_tile_layers(const TiledMap& map);

/// A tile as a layer shows it: flipped, and at its size.
struct ShownTile {
  Image art;
  ScreenPoint middle{0};  ///< from its cell's foot
};

ShownTile shown_tile(const TiledMap& map, Gid gid);

/// Of the map's picture if it had that shape. Layers that are offset make it larger.
ScreenPoint tiled_picture_size(const TiledMap& map, const Shape& shape);

/// The picture's size must be within the limit. As in Tiled, an image layer whose picture cannot be
/// read is left out.
Image draw_tiled_map(const TiledMap& map);

/// Adds a warning for each such layer.
void note_undrawn_layers(const TiledMap& map, std::vector<std::string>& warnings);

/// What each stack shows within the box of its own cell.
std::vector<Image> draw_stacks(const TiledSource& source, std::span<const Stack> stacks);

// How a layer's art is laid over what is below it, by the W3C's "Compositing and Blending".

/// The number of the layer's "mode". The normal one is 0.
std::size_t blend_mode_of(const TiledElement& layer);

/// A sprite is art that is ready to paint: tinted, and with its colours multiplied by their alpha.
Image sprite_of(Image art, const Tint& tint);

/// Whatever falls outside the picture is cut off.
void paint_sprite(Image& picture, const Image& sprite, double left, double top, double opacity,
                  std::size_t mode);

}  // namespace tilewright

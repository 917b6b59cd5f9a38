// How a layer's art is laid over what is below it, by the W3C's "Compositing and Blending".
#pragma once

#include <glm/vec4.hpp>

#include "formats/tiled/element.hpp"
#include "tilewright/image.hpp"

namespace tilewright {

/// Red, green, blue and alpha, from 0 to 1.
using Tint = glm::dvec4;

/// The number of the layer's "mode". The normal one is 0.
std::size_t blend_mode_of(const TiledElement& layer);

/// A sprite is art that is ready to paint: tinted, and with its colours multiplied by their alpha.
Image sprite_of(Image art, const Tint& tint);

/// Whatever falls outside the picture is cut off.
void paint_sprite(Image& picture, const Image& sprite, double left, double top, double opacity,
                  std::size_t mode);

}  // namespace tilewright

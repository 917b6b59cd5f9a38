// Pixels as Tiled handles them. It draws with Qt, whose rounding is followed here step by step, so
// that translucent art comes out the same to the last bit.
#pragma once

#include <array>

#include "content/image.hpp"
#include "formats/tiled/blend_modes.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

/// Red, green, blue and alpha, from 0 to 1.
using Tint = std::array<double, 4>;

/// Art whose colours have been multiplied by their alpha.
struct Sprite {
  Image image;
};

Sprite sprite_of(Image art, const Tint& tint);

/// As the horizontal, vertical and diagonal bits of `flips` say.
Image flipped(const Image& image, Gid flips);

/// Stretched to that size and then turned clockwise about its middle, by nearest neighbour. The
/// result is just large enough, and has the same middle.
Image stretched_and_turned(const Image& image, double width, double height, double degrees);

/// Whatever falls outside the picture is cut off.
void paint(Image& picture, const Sprite& sprite, double left, double top, double opacity,
           BlendMode mode = BlendMode::normal);

}  // namespace tilewright

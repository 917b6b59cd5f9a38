// A layer's blend mode, by the formulas of the W3C's Compositing and Blending.
#pragma once

#include <cstdint>

#include "content/image.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

enum class BlendMode : std::uint8_t {
  normal,
  add,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  dodge,
  burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
};

BlendMode blend_of(const TiledElement& layer);

/// The colours of `top` are multiplied by its alpha, and those of `bottom` and the result are not.
Colour blended_by(BlendMode mode, Colour top, Colour bottom, double opacity);

}  // namespace tilewright

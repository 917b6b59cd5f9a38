#include "formats/tiled/blend_modes.hpp"

#include <algorithm>
#include <cmath>

namespace tilewright {
namespace {

double soft_light(double top, double bottom) {
  if (top <= 0.5) return bottom - (1 - 2 * top) * bottom * (1 - bottom);
  const double lit =
      bottom <= 0.25 ? ((16 * bottom - 12) * bottom + 4) * bottom : std::sqrt(bottom);
  return bottom + (2 * top - 1) * (lit - bottom);
}

double hard_light(double light, double base) {
  return light <= 0.5 ? 2 * light * base : 1 - 2 * (1 - light) * (1 - base);
}

/// A part of a whole, but at most all of it.
double capped_share(double part, double whole) {
  if (part == 0) return 0;
  return part >= whole ? 1 : part / whole;
}

/// Of two opaque channels, from 0 to 1.
double blended_channel(BlendMode mode, double top, double bottom) {
  switch (mode) {
    case BlendMode::add:
      return top + bottom;
    case BlendMode::multiply:
      return top * bottom;
    case BlendMode::screen:
      return top + bottom - top * bottom;
    case BlendMode::overlay:
      return hard_light(bottom, top);
    case BlendMode::darken:
      return std::min(top, bottom);
    case BlendMode::lighten:
      return std::max(top, bottom);
    case BlendMode::dodge:
      return capped_share(bottom, 1 - top);
    case BlendMode::burn:
      return 1 - capped_share(1 - bottom, top);
    case BlendMode::hard_light:
      return hard_light(top, bottom);
    case BlendMode::soft_light:
      return soft_light(top, bottom);
    case BlendMode::difference:
      return std::abs(top - bottom);
    case BlendMode::exclusion:
      return top + bottom - 2 * top * bottom;
    case BlendMode::normal:
      break;
  }
  return top;
}

}  // namespace

BlendMode blend_of(const TiledElement& layer) {
  return static_cast<BlendMode>(layer.one_of(
      "mode", {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
               "color-burn", "hard-light", "soft-light", "difference", "exclusion"}));
}

Colour blended_by(BlendMode mode, Colour top, Colour bottom, double opacity) {
  const double upper = top.a * opacity / 255;
  const double lower = bottom.a / 255.0;
  if (upper <= 0) return bottom;
  const double alpha = mode == BlendMode::add ? upper + lower : upper + lower - upper * lower;
  const auto level = [](double share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::min(share, 1.0)));
  };
  const auto mix = [&](double above, double below) {
    above = std::min(above / top.a, 1.0);
    below /= 255;
    return level((upper * (1 - lower) * above + lower * (1 - upper) * below +
                  upper * lower * blended_channel(mode, above, below)) /
                 std::min(alpha, 1.0));
  };
  return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b), level(alpha)};
}

}  // namespace tilewright

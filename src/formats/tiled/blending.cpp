#include "formats/tiled/picture.hpp"
#include "image/operations.hpp"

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

struct BlendMode {
  std::string_view name;
  /// Of two opaque channels, from 0 to 1.
  double (*mix)(double top, double bottom);
  bool adds_alpha = false;
};

constexpr auto blend_modes = std::to_array<BlendMode>({
    {"normal", [](double top, double /*bottom*/) { return top; }},
    {"add", [](double top, double bottom) { return top + bottom; }, true},
    {"multiply", [](double top, double bottom) { return top * bottom; }},
    {"screen", [](double top, double bottom) { return top + bottom - top * bottom; }},
    {"overlay", [](double top, double bottom) { return hard_light(bottom, top); }},
    {"darken", [](double top, double bottom) { return std::min(top, bottom); }},
    {"lighten", [](double top, double bottom) { return std::max(top, bottom); }},
    {"color-dodge", [](double top, double bottom) { return capped_share(bottom, 1 - top); }},
    {"color-burn", [](double top, double bottom) { return 1 - capped_share(1 - bottom, top); }},
    {"hard-light", hard_light},
    {"soft-light", soft_light},
    {"difference", [](double top, double bottom) { return std::abs(top - bottom); }},
    {"exclusion", [](double top, double bottom) { return top + bottom - 2 * top * bottom; }},
});

/// The nearest level of a channel to a share of its range.
std::uint8_t level_of(double share) {
  return static_cast<std::uint8_t>(std::lrint(255 * std::min(share, 1.0)));
}

/// `top` is a sprite's pixel, and `bottom` and the result are a picture's.
Colour blended(Colour top, Colour bottom, double opacity, const BlendMode& mode) {
  const double upper = top.a * opacity / 255;
  const double lower = bottom.a / 255.0;
  const double alpha = std::min(upper + lower - (mode.adds_alpha ? 0 : upper * lower), 1.0);
  const auto channel = [&](double above, double below) {
    above = std::min(above / top.a, 1.0);
    below /= 255;
    const double apart = upper * (1 - lower) * above + lower * (1 - upper) * below;
    return level_of((apart + upper * lower * mode.mix(above, below)) / alpha);
  };
  return {channel(top.r, bottom.r), channel(top.g, bottom.g), channel(top.b, bottom.b),
          level_of(alpha)};
}

Colour faded(Colour colour, std::uint8_t alpha) {
  return tinted(colour, {alpha, alpha, alpha, alpha});
}

/// Tiled tints a sprite as it looks on white, and then gives it back its alpha.
Colour tinted_on_white(Colour colour, Colour tint) {
  const auto lifted = [&](int level) { return static_cast<std::uint8_t>(level + 255 - colour.a); };
  const Colour on_white{lifted(colour.r), lifted(colour.g), lifted(colour.b), 255};
  return faded(faded(tinted(on_white, {tint.r, tint.g, tint.b, 255}), colour.a), tint.a);
}

}  // namespace

std::size_t blend_mode_of(const TiledElement& layer) {
  std::vector<std::string_view> names;
  for (const BlendMode& mode : blend_modes) names.emplace_back(mode.name);
  return layer.one_of("mode", names);
}

Image sprite_of(Image art, const Tint& tint) {
  const Colour colour{level_of(tint[0]), level_of(tint[1]), level_of(tint[2]), level_of(tint[3])};
  const bool is_tinted = tint != Tint{1, 1, 1, 1};
  for (Colour& pixel : art.pixels) {
    pixel = faded({pixel.r, pixel.g, pixel.b, 255}, pixel.a);
    if (is_tinted) pixel = tinted_on_white(pixel, colour);
  }
  return art;
}

void paint_sprite(Image& picture, const Image& sprite, double left, double top, double opacity,
                  std::size_t mode) {
  // Tiled counts an opacity in whole 256ths.
  opacity = std::floor(std::min(opacity, 1.0) * 256) / 256;
  if (opacity <= 0) return;
  // A sprite may lie further off than an int can say.
  const int x0 = std::clamp<double>(std::floor(left + 0.5), -sprite.width, picture.width);
  const int y0 = std::clamp<double>(std::floor(top + 0.5), -sprite.height, picture.height);
  const int first = std::max(0, x0);
  const int count = std::min(picture.width, x0 + sprite.width) - first;
  const int bottom = std::min(picture.height, y0 + sprite.height);
  const bool covers = opacity == 1 && mode == 0;
  for (int y = std::max(0, y0); y < bottom && count > 0; ++y) {
    const Colour* upper = &sprite.pixels[std::int64_t{y - y0} * sprite.width + first - x0];
    Colour* lower = &picture.at(first, y);
    // Most rows are opaque from end to end, and are then one copy.
    int x = 0;
    while (covers && x < count && upper[x].a == 255) ++x;
    std::copy_n(upper, x, lower);
    for (; x < count; ++x) {
      if (covers && upper[x].a == 255) {
        lower[x] = upper[x];
      } else if (upper[x].a != 0) {
        lower[x] = blended(upper[x], lower[x], opacity, blend_modes[mode]);
      }
    }
  }
}

}  // namespace tilewright

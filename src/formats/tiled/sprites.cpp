#include "formats/tiled/sprites.hpp"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright {
namespace {

/// Sprites have 8 bits a channel, and are blended in 16.
constexpr unsigned full = 0xffff;
constexpr unsigned widening = 0x101;

std::uint8_t over_255(unsigned value) {
  return static_cast<std::uint8_t>((value + (value >> 8) + 0x80) >> 8);
}

unsigned over_full(unsigned value) {
  return (value + (value >> 16) + 0x8000) >> 16;
}

std::uint8_t narrowed(unsigned value) {
  value += 0x80;
  return static_cast<std::uint8_t>((value - (value >> 8)) >> 8);
}

Colour faded(Colour colour, unsigned alpha) {
  return {over_255(colour.r * alpha), over_255(colour.g * alpha), over_255(colour.b * alpha),
          over_255(colour.a * alpha)};
}

Colour tinted(Colour colour, const Tint& tint) {
  const auto level = [&](int channel) {
    return static_cast<unsigned>(std::lround(tint[channel] * 255));
  };
  const auto times = [&](unsigned value, int channel) {
    return over_255(level(channel) * (value + 255 - colour.a));
  };
  const Colour opaque{times(colour.r, 0), times(colour.g, 1), times(colour.b, 2), 255};
  return faded(faded(opaque, colour.a), level(3));
}

/// Qt refines the processor's own estimate by one step of Newton's method. The last bit of that
/// decides which way a translucent pixel's colour goes from half way between two levels.
float reciprocal(float value) {
#ifdef __SSE__
  const float estimate = _mm_cvtss_f32(_mm_rcp_ss(_mm_set_ss(value)));
#else
  const float estimate = 1 / value;
#endif
  const float correction = estimate * (estimate * value);
  return estimate + estimate - correction;
}

/// `top` is a sprite's pixel, and `bottom` and the result are a picture's.
Colour blended(Colour top, Colour bottom, unsigned opacity, bool on_opaque) {
  const auto upper = [&](unsigned value) { return over_full(value * widening * opacity); };
  const unsigned below = bottom.a * widening;
  const unsigned through = full - upper(top.a);
  const unsigned alpha = upper(top.a) + over_full(below * through);
  if (alpha == 0) return {};
  const auto mix = [&](unsigned a, unsigned b) {
    const unsigned lower = b * widening * below >> 16;
    const unsigned sum =
        upper(a) + over_full((on_opaque ? b * widening : lower + (lower >> 15)) * through);
    if (alpha == full) return narrowed(sum);
    const float plain = static_cast<float>(sum) * (reciprocal(static_cast<float>(alpha)) * 255);
    return static_cast<std::uint8_t>(std::min(255L, std::lrint(plain)));
  };
  return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b), narrowed(alpha)};
}

/// Qt takes a row eight pixels at a time, and is exact only where all eight are opaque.
void blend_row(std::span<const Colour> tops, std::span<Colour> bottoms, unsigned opacity) {
  constexpr std::size_t batch = 8;
  bool on_opaque = false;
  for (std::size_t at = 0; at < tops.size(); ++at) {
    if (at % batch == 0) {
      on_opaque = std::ranges::all_of(bottoms.subspan(at, std::min(batch, tops.size() - at)),
                                      [](Colour pixel) { return pixel.a == 255; });
    }
    const Colour top = tops[at];
    Colour& bottom = bottoms[at];
    if (top.a == 0 && (bottom.a == 0 || bottom.a == 255)) continue;
    bottom = top.a == 255 && opacity == full ? top : blended(top, bottom, opacity, on_opaque);
  }
}

}  // namespace

Sprite sprite_of(Image art, const Tint& tint) {
  const bool plain = tint == Tint{1, 1, 1, 1};
  for (Colour& pixel : art.pixels) {
    pixel = faded({pixel.r, pixel.g, pixel.b, 255}, pixel.a);
    if (!plain) pixel = tinted(pixel, tint);
  }
  return {std::move(art)};
}

Image flipped(const Image& image, Gid flips) {
  const bool diagonal = (flips & gid_bits::diagonal) != 0;
  Image result = image;
  if (diagonal) std::swap(result.width, result.height);
  for (int y = 0; y < result.height; ++y) {
    const int row = (flips & gid_bits::vertical) != 0 ? result.height - 1 - y : y;
    for (int x = 0; x < result.width; ++x) {
      const int column = (flips & gid_bits::horizontal) != 0 ? result.width - 1 - x : x;
      result.at(x, y) = diagonal ? image.at(row, column) : image.at(column, row);
    }
  }
  return result;
}

Image stretched_and_turned(const Image& image, double width, double height, double degrees) {
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  const double wide = std::round(std::abs(width * cosine) + std::abs(height * sine));
  const double high = std::round(std::abs(width * sine) + std::abs(height * cosine));
  if (wide * high > limits::cells) {
    fail("", "a tile drawn at {}x{} is past the limit of {} pixels", wide, high, limits::cells);
  }
  Image result{static_cast<int>(wide), static_cast<int>(high),
               std::vector<Colour>(static_cast<std::size_t>(wide * high))};
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x) {
      const double right = x + 0.5 - wide / 2;
      const double down = y + 0.5 - high / 2;
      const double column = ((right * cosine + down * sine) / width + 0.5) * image.width;
      const double row = ((down * cosine - right * sine) / height + 0.5) * image.height;
      if (column >= 0 && column < image.width && row >= 0 && row < image.height) {
        result.at(x, y) = image.at(static_cast<int>(column), static_cast<int>(row));
      }
    }
  }
  return result;
}

void paint(Image& picture, const Sprite& sprite, double left, double top, double opacity,
           BlendMode mode) {
  const Image& image = sprite.image;
  if (left >= picture.width || top >= picture.height || left + image.width <= 0 ||
      top + image.height <= 0) {
    return;
  }
  const auto x0 = static_cast<int>(std::floor(left + 0.5));
  const auto y0 = static_cast<int>(std::floor(top + 0.5));
  const auto in_256ths = static_cast<unsigned>(std::clamp(opacity, 0.0, 1.0) * 256);
  const unsigned level = (in_256ths * 255 >> 8) * widening;
  const int first = std::max(0, -x0);
  const int count = std::min(image.width, picture.width - x0) - first;
  const int end_y = std::min(image.height, picture.height - y0);
  for (int y = std::max(0, -y0); y < end_y && count > 0; ++y) {
    const auto tops =
        std::span(image.pixels).subspan(static_cast<std::size_t>(y) * image.width + first, count);
    const std::span bottoms(&picture.at(x0 + first, y0 + y), count);
    if (mode == BlendMode::normal) {
      blend_row(tops, bottoms, level);
      continue;
    }
    std::ranges::transform(tops, bottoms, bottoms.begin(), [&](Colour upper, Colour lower) {
      return blended_by(mode, upper, lower, in_256ths / 256.0);
    });
  }
}

}  // namespace tilewright

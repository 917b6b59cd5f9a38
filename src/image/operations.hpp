// The general operations on an Image.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "tilewright/image.hpp"

namespace tilewright {

/// The size of a picture, which may be past the limit.
struct Extent {
  std::int64_t width = 0;
  std::int64_t height = 0;

  Extent operator*(std::int64_t factor) const { return {width * factor, height * factor}; }
  bool operator==(const Extent&) const = default;
};

inline Extent extent_of(const Image& image) {
  return {image.width, image.height};
}

/// Throws an InputError for a picture past the limit; `place` goes in the error.
void check_extent(Extent extent, std::string_view place);

/// Checks the limit too.
Image blank_image(Extent extent, Colour colour = {});

/// Whether it is wholly transparent.
bool is_blank(const Image& image);

/// By nearest neighbour, so that no new colour appears.
Image resized(const Image& image, Extent extent);

/// Each pixel is the mean of four.
Image halved(const Image& image);

/// The box must lie within the image.
Image cropped(const Image& image, int x, int y, int width, int height);

/// Without the transparent rows and columns round it, but for a margin.
Image cropped_to_content(const Image& image, int margin);

/// The eight ways to lay a rectangle. The diagonal flip swaps x and y, and comes first.
struct Flips {
  bool horizontal = false;
  bool vertical = false;
  bool diagonal = false;
};

inline constexpr Flips mirror_image{.horizontal = true};
inline constexpr Flips quarter_turn_anticlockwise{.vertical = true, .diagonal = true};

Image flipped(const Image& image, Flips flips);

/// Stretched to that size and then turned clockwise about its middle, by nearest neighbour. The
/// result is just large enough, and has the same middle.
Image rotated(const Image& image, double width, double height, double degrees);

/// Colours count by their opacity, so that a transparent one does not darken the others.
class ColourMean {
 public:
  void add(Colour colour, std::uint64_t weight = 1) {
    total_ += weight;
    weight *= colour.a;
    r_ += weight * colour.r;
    g_ += weight * colour.g;
    b_ += weight * colour.b;
    a_ += weight;
  }

  [[nodiscard]] Colour mean() const {
    if (a_ == 0) return {};
    const auto share = [](std::uint64_t sum, std::uint64_t weight) {
      return static_cast<std::uint8_t>((sum + weight / 2) / weight);
    };
    return {share(r_, a_), share(g_, a_), share(b_, a_), share(a_, total_)};
  }

 private:
  std::uint64_t r_ = 0;
  std::uint64_t g_ = 0;
  std::uint64_t b_ = 0;
  std::uint64_t a_ = 0;
  std::uint64_t total_ = 0;
};

Colour mean_of(const std::array<Colour, 4>& colours);

/// Each channel is the product of the two.
inline Colour tinted(Colour colour, Colour tint) {
  const auto product = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
  return {product(colour.r, tint.r), product(colour.g, tint.g), product(colour.b, tint.b),
          product(colour.a, tint.a)};
}

/// `top` laid over `bottom`.
Colour over(Colour top, Colour bottom);

/// Lays `top` over the image with its corner at x,y. It must fit.
void lay_over(Image& image, const Image& top, int x, int y);

/// The same, but what was there does not show through.
void paste(Image& image, const Image& top, int x, int y);

/// Puts a colour behind the image.
void back_with(Image& image, Colour background);

/// A picture that is put together from stamps of one size, and so need never be held whole.
struct Mosaic {
  Image stamps;  ///< one below the other
  int stamp_height = 0;
  int columns = 0;
  std::vector<std::uint32_t> cells;  ///< the stamp of each, row by row
};

}  // namespace tilewright

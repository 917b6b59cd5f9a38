#include "image/operations.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright {

void check_extent(Extent extent, std::string_view place) {
  constexpr auto most = static_cast<std::int64_t>(limits::picture_pixels);
  if (extent.height > 0 && extent.width > most / extent.height) {
    fail(place,
         "a picture of {}x{} is past the limit of {} pixels; lower the size or the scale, or write "
         ".json",
         extent.width, extent.height, most);
  }
}

Image blank_image(Extent extent, Colour colour) {
  check_extent(extent, "");
  return {static_cast<int>(extent.width), static_cast<int>(extent.height),
          filled(static_cast<std::size_t>(extent.width * extent.height), colour)};
}

bool is_blank(const Image& image) {
  return std::ranges::all_of(image.pixels, [](Colour pixel) { return pixel.a == 0; });
}

Image resized(const Image& image, Extent extent) {
  Image result = blank_image(extent);
  for (int y = 0; y < result.height; ++y) {
    checkpoint(result.width);
    const auto from_y = static_cast<int>(std::int64_t{y} * image.height / extent.height);
    for (int x = 0; x < result.width; ++x) {
      const auto from_x = static_cast<int>(std::int64_t{x} * image.width / extent.width);
      result.at(x, y) = image.at(from_x, from_y);
    }
  }
  return result;
}

Image halved(const Image& image) {
  Image result = blank_image({image.width / 2, image.height / 2});
  for (int y = 0; y < result.height; ++y) {
    checkpoint(result.width);
    for (int x = 0; x < result.width; ++x) {
      result.at(x, y) = mean_of({image.at(2 * x, 2 * y), image.at(2 * x + 1, 2 * y),
                                 image.at(2 * x, 2 * y + 1), image.at(2 * x + 1, 2 * y + 1)});
    }
  }
  return result;
}

Colour mean_of(const std::array<Colour, 4>& colours) {
  if (std::ranges::count(colours, colours[0]) == 4) return colours[0];
  ColourMean mean;
  for (const Colour colour : colours) mean.add(colour);
  return mean.mean();
}

Image cropped(const Image& image, int x, int y, int width, int height) {
  Image part{width, height};
  part.pixels.reserve(static_cast<std::size_t>(width) * height);
  for (int row = y; row < y + height; ++row) {
    const auto start = image.pixels.begin() + static_cast<std::ptrdiff_t>(row) * image.width + x;
    part.pixels.insert(part.pixels.end(), start, start + width);
  }
  return part;
}

Image cropped_to_content(const Image& image, int margin) {
  int left = image.width;
  int top = image.height;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < image.height; ++y) {
    checkpoint(image.width);
    for (int x = 0; x < image.width; ++x) {
      if (image.at(x, y).a == 0) continue;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x + 1);
      bottom = y + 1;
    }
  }
  if (right == 0) return image;
  Image result = blank_image({right - left + 2 * margin, bottom - top + 2 * margin});
  for (int y = top; y < bottom; ++y) {
    checkpoint(image.width);
    std::copy_n(&image.pixels[static_cast<std::size_t>(y) * image.width + left], right - left,
                &result.at(margin, y - top + margin));
  }
  return result;
}

Image flipped(const Image& image, Flips flips) {
  Image result = image;
  if (flips.diagonal) std::swap(result.width, result.height);
  for (int y = 0; y < result.height; ++y) {
    const int row = flips.vertical ? result.height - 1 - y : y;
    for (int x = 0; x < result.width; ++x) {
      const int column = flips.horizontal ? result.width - 1 - x : x;
      result.at(x, y) = flips.diagonal ? image.at(row, column) : image.at(column, row);
    }
  }
  return result;
}

Image rotated(const Image& image, double width, double height, double degrees) {
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  const double wide = std::round(std::abs(width * cosine) + std::abs(height * sine));
  const double high = std::round(std::abs(width * sine) + std::abs(height * cosine));
  if (wide * high > limits::cells) {
    fail("", "a tile drawn at {}x{} is past the limit of {} pixels", wide, high, limits::cells);
  }
  Image result = blank_image({static_cast<std::int64_t>(wide), static_cast<std::int64_t>(high)});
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

Colour over(Colour top, Colour bottom) {
  if (top.a == 255) return top;
  if (top.a == 0) return bottom;
  const int above = top.a * 255;
  const int below = bottom.a * (255 - top.a);
  const int total = above + below;
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>((a * above + b * below + total / 2) / total);
  };
  return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b),
          static_cast<std::uint8_t>((total + 127) / 255)};
}

void lay_over(Image& image, const Image& top, int x, int y) {
  checkpoint(top.pixels.size());
  for (int row = 0; row < top.height; ++row) {
    for (int column = 0; column < top.width; ++column) {
      Colour& pixel = image.at(x + column, y + row);
      pixel = over(top.at(column, row), pixel);
    }
  }
}

void paste(Image& image, const Image& top, int x, int y) {
  auto from = top.pixels.begin();
  for (int row = 0; row < top.height; ++row, from += top.width) {
    std::copy_n(from, top.width, &image.at(x, y + row));
  }
}

void back_with(Image& image, Colour background) {
  for (std::size_t turn = 0; Colour & pixel : image.pixels) {
    checkpoint_at_turn(turn++);
    pixel = over(pixel, background);
  }
}

}  // namespace tilewright

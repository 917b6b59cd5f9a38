#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace tilewright {

/// sRGB, not premultiplied.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  auto operator<=>(const Colour&) const = default;
};

/// Art, by the pixel. `image_of` makes one of a Picture.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;  ///< row by row from the top

  [[nodiscard]] bool empty() const { return pixels.empty(); }
  [[nodiscard]] Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  [[nodiscard]] Colour at(int x, int y) const {
    return pixels[static_cast<std::size_t>(y) * width + x];
  }

  bool operator==(const Image&) const = default;
};

}  // namespace tilewright

// Art in a cell that is not a square.
#pragma once

#include "content/image.hpp"
#include "mesh/outline.hpp"

namespace tilewright {

/// The art with its colours carried out past the outline, and over a rim that is only soft because
/// it was cut there. No sample near the rim then shows as a seam.
Image bled(const Image& art, const Outline& outline);

/// The pixel at a point of the box from 0,0 to 1,1, or the nearest to it.
inline Colour pixel_at(const Image& image, Vec2 point) {
  return image.at(
      glm::clamp(static_cast<int>(point.x * static_cast<float>(image.width)), 0, image.width - 1),
      glm::clamp(static_cast<int>(point.y * static_cast<float>(image.height)), 0,
                 image.height - 1));
}

/// The middle of a pixel, as a point of that box.
inline Vec2 middle_of(const Image& image, int x, int y) {
  return (Vec2(x, y) + 0.5F) / Vec2(image.width, image.height);
}

}  // namespace tilewright

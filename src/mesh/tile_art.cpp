#include "mesh/tile_art.hpp"

#include <algorithm>

namespace tilewright {
namespace {

/// The nearest point that is at least so many pixels inside every side.
Vec2 pulled_in(Vec2 point, float pixels, const Outline& outline, Vec2 size) {
  // Near a corner, a step from one side undoes part of the step from the other.
  for (int step = 0; step < 3 * outline.corners(); ++step) {
    const int side = step % outline.corners();
    const float lacking = std::max(pixels - outline.depth(side, point, size), 0.0F);
    point += lacking * outline.inward(side, size) / size;
  }
  return point;
}

}  // namespace

Image bled(const Image& art, const Outline& outline) {
  if (outline.is_square()) return art;
  constexpr float whole_pixel = 0.71F;
  constexpr float soft_rim = 1.5F;
  const Vec2 size(art.width, art.height);
  Image result = art;
  for (int y = 0; y < art.height; ++y) {
    for (int x = 0; x < art.width; ++x) {
      const Vec2 point = middle_of(art, x, y);
      const float depth = outline.depth(point, size);
      if (depth >= soft_rim) continue;
      Colour& pixel = result.at(x, y);
      if (depth < 0.01F) pixel = pixel_at(art, pulled_in(point, whole_pixel, outline, size));
      const Colour inner = pixel_at(art, pulled_in(point, soft_rim + whole_pixel, outline, size));
      if (inner.a > pixel.a) pixel = inner;
    }
  }
  return result;
}

}  // namespace tilewright

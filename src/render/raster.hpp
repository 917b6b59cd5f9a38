// What the painters share: sampling art, lighting a colour, and filling triangles.
#pragma once

#include <cmath>

#include "base/checkpoint.hpp"
#include "image/operations.hpp"
#include "mesh/outline.hpp"

namespace tilewright {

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

/// A colour in so much light, of which 1 leaves it as it is. Shade is a little violet, as it is
/// under the sky.
inline Colour lit(Colour colour, float light) {
  const auto channel = [](std::uint8_t value, float factor) {
    return static_cast<std::uint8_t>(std::min(255.0F, static_cast<float>(value) * factor + 0.5F));
  };
  const float shade = std::max(0.85F - light, 0.0F);
  return {channel(colour.r, light + 0.08F * (1 - light)), channel(colour.g, light),
          channel(colour.b, light + 0.42F * shade), colour.a};
}

/// Calls `visit(x, y, shares)` for each pixel whose middle is in the triangle, with the share that
/// each corner has in it. Neighbours overlap by a hair, so that rounding opens no crack.
template <typename Visit>
void scan_triangle(const std::array<Vec2, 3>& at, Extent extent, Visit visit) {
  constexpr float hair = 0.02F;
  const float area = wedge(at[1] - at[0], at[2] - at[0]);
  if (!(std::abs(area) > 1e-6F)) return;
  const Vec2 size(extent.width, extent.height);
  const Vec2 low = glm::min(glm::min(at[0], at[1]), at[2]) - (0.5F + hair);
  const Vec2 high = glm::max(glm::max(at[0], at[1]), at[2]) + (0.5F + hair);
  const glm::ivec2 first = glm::ceil(glm::clamp(low, Vec2(0), size));
  const glm::ivec2 past = glm::clamp(high, Vec2(0), size);

  checkpoint(8 + static_cast<std::size_t>(std::abs(area)));

  Vec3 start;
  Vec3 along_x;
  Vec3 along_y;
  for (int i = 0; i < 3; ++i) {
    const Vec2 from = at[(i + 1) % 3];
    const Vec2 side = (at[(i + 2) % 3] - from) / area;
    start[i] = wedge(side, Vec2(first) + 0.5F - from);
    along_x[i] = -side.y;
    along_y[i] = side.x;
  }
  const Vec3 least = -hair * (glm::abs(along_x) + glm::abs(along_y));
  for (int y = first.y; y < past.y; ++y) {
    const Vec3 row = start + along_y * static_cast<float>(y - first.y);
    for (int x = first.x; x < past.x; ++x) {
      const Vec3 shares = row + along_x * static_cast<float>(x - first.x);
      if (shares.x >= least.x && shares.y >= least.y && shares.z >= least.z) visit(x, y, shares);
    }
  }
}

/// What lies between three corners' values, at these shares.
template <typename Value>
Value between(const std::array<Value, 3>& values, Vec3 shares) {
  return values[0] * shares.x + values[1] * shares.y + values[2] * shares.z;
}

/// Triangles that cover a cell's outline.
struct Tessellation {
  std::vector<Vec2> points;
  std::vector<std::array<int, 3>> triangles;

  /// A quad that is drawn enough `pixels` wide is cut finely, so that its art bends smoothly.
  Tessellation(const Outline& outline, float pixels) {
    constexpr float least_side_that_bends = 8;
    if (pixels < least_side_that_bends || !outline.is_square()) {
      for (int i = 0; i < outline.corners(); ++i) points.push_back(outline.corner(i));
      for (int i = 2; i < outline.corners(); ++i) triangles.push_back({0, i - 1, i});
      return;
    }
    constexpr int steps = 4;
    for (int y = 0; y <= steps; ++y) {
      for (int x = 0; x <= steps; ++x) {
        const auto here = static_cast<int>(points.size());
        points.push_back(Vec2(x, y) / float{steps});
        if (x == steps || y == steps) continue;
        triangles.push_back({here, here + 1, here + steps + 2});
        triangles.push_back({here, here + steps + 2, here + steps + 1});
      }
    }
  }

  /// Gives each pixel of the cell the `colour_at` its point of the tile's box. `pixels` says where
  /// the points lie in the picture.
  template <typename ColourAt>
  void fill(Image& picture, std::span<const Vec2> pixels, ColourAt colour_at) const {
    for (const auto& [a, b, c] : triangles) {
      const std::array corners{points[a], points[b], points[c]};
      const auto paint = [&](int x, int y, Vec3 shares) {
        picture.at(x, y) = colour_at(between(corners, shares));
      };
      scan_triangle({pixels[a], pixels[b], pixels[c]}, extent_of(picture), paint);
    }
  }
};

}  // namespace tilewright

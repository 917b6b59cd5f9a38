// From cells to triangles, and from triangles to pixels.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/checkpoint.hpp"
#include "image/operations.hpp"
#include "mesh/outline.hpp"

namespace tilewright {

/// Triangles that cover an outline. A quad is cut finely enough for its art to bend smoothly, if
/// `bends`.
struct Patchwork {
  std::vector<Vec2> points;
  std::vector<std::array<int, 3>> triangles;

  Patchwork(const Outline& outline, bool bends);
};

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

}  // namespace tilewright

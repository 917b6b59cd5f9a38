// Arithmetic on positions, for pictures and models.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <limits>

#include "tilewright/grid.hpp"

namespace tilewright {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;

inline Vec3 vec(const Vertex& vertex) {
  return {vertex[0], vertex[1], vertex[2]};
}

inline Vertex vertex_of(Vec3 at) {
  return {at.x, at.y, at.z};
}

/// Positive where `b` lies clockwise of `a` on the page.
inline float wedge(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// Of length 1, or straight up where there is no direction.
inline Vec3 direction(Vec3 way) {
  const float length = glm::length(way);
  return length > 0 ? way / length : Vec3(0, 0, 1);
}

/// The smallest box round some points.
struct Hull {
  Vec3 low{std::numeric_limits<float>::max()};
  Vec3 high{std::numeric_limits<float>::lowest()};

  void add(Vec3 at) {
    low = glm::min(low, at);
    high = glm::max(high, at);
  }
  [[nodiscard]] Vec3 size() const { return high - low; }
  [[nodiscard]] Vec3 middle() const { return (low + high) / 2.0F; }
};

}  // namespace tilewright

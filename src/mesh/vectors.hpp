// Arithmetic on positions, for pictures and models.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <algorithm>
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

template <typename Vector>
auto largest_part(Vector a) {
  return std::max({a.x, a.y, a.z});
}

/// The smallest box round some points.
template <typename Vector>
struct HullOf {
  using Number = typename Vector::value_type;

  Vector low{std::numeric_limits<Number>::max()};
  Vector high{std::numeric_limits<Number>::lowest()};

  void add(Vector at) {
    low = glm::min(low, at);
    high = glm::max(high, at);
  }
  [[nodiscard]] Vector size() const { return high - low; }
  [[nodiscard]] Vector middle() const { return (low + high) / Number{2}; }
  [[nodiscard]] HullOf grown(Number by) const { return {low - by, high + by}; }
  /// Along the axis on which the point lies furthest out. Negative inside.
  [[nodiscard]] Number distance(Vector at) const {
    return largest_part(glm::max(low - at, at - high));
  }
  [[nodiscard]] bool meets(const HullOf& other) const {
    return largest_part(glm::max(low - other.high, other.low - high)) <= 0;
  }
};
using Hull = HullOf<Vec3>;

}  // namespace tilewright

// Points, boxes and planes. Only + - * / and square roots are used on them, whose results IEEE 754
// fixes, so that a seed means the same everywhere.
#pragma once

#include "mesh/vectors.hpp"

namespace tilewright::continuous {

using Vec = glm::dvec3;
using Bounds = HullOf<Vec>;
using Index = std::uint32_t;

inline constexpr Index nowhere = std::numeric_limits<Index>::max();
inline constexpr double endless = std::numeric_limits<double>::infinity();
/// Unit vectors that span less than this area or volume are dependent.
inline constexpr double no_volume = 1e-7;

/// A direction along which no modeller would lay an edge.
inline const Vec generic_direction(0.5377391, 0.7182818, 0.4414213);

/// The index of the first item that passes the test. If none does, `added` is appended.
template <typename Item, typename Test>
Index find_or_add(std::vector<Item>& items, const Item& added, Test test) {
  const auto index = static_cast<Index>(std::ranges::find_if(items, test) - items.begin());
  if (index == items.size()) items.push_back(added);
  return index;
}

inline double determinant(Vec a, Vec b, Vec c) {
  return glm::dot(a, glm::cross(b, c));
}

/// Parallel planes are a family, and share a normal.
struct Plane {
  Index family = 0;
  double offset = 0;
};

/// The planes of an example. A drawing is one plane, the sheet, with an upright plane for each
/// line, so that nothing else needs a version for 2D.
struct Frame {
  std::vector<Vec> normals;  ///< for each family; very nearly of length 1
  std::vector<Plane> planes;

  [[nodiscard]] Index family(Index plane) const { return planes[plane].family; }
  [[nodiscard]] Vec normal(Index plane) const { return normals[family(plane)]; }
  [[nodiscard]] double height(Index plane, Vec at) const {
    return glm::dot(normal(plane), at) - planes[plane].offset;
  }
  /// Those of some planes, in ascending order.
  [[nodiscard]] std::vector<Index> families(std::vector<Index> of) const {
    for (Index& plane : of) plane = family(plane);
    std::ranges::sort(of);
    return of;
  }

  /// The nearest point that lies on the planes. Those that depend on earlier ones are passed over.
  [[nodiscard]] Vec project(std::span<const Index> on, Vec at = Vec(0)) const {
    std::array<Vec, 3> basis{};
    std::size_t rank = 0;
    for (const Index plane : on) {
      Vec way = normal(plane);
      for (std::size_t i = 0; i < rank; ++i) way -= glm::dot(way, basis[i]) * basis[i];
      if (rank == basis.size() || glm::length(way) < no_volume) continue;
      way = basis[rank++] = glm::normalize(way);
      at -= way * (height(plane, at) / glm::dot(way, normal(plane)));
    }
    return at;
  }
};

}  // namespace tilewright::continuous

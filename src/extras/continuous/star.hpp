// The star of a vertex, which is all that it can have round it. One plane of each family is laid
// through the vertex; the lines in which they cross cut each plane into sectors. A neighbourhood
// gives each sector a label.
#pragma once

#include "continuous/space.hpp"

namespace tilewright::continuous {

/// Space outside or inside the solid, or a face with its finish and the way that it looks.
using Label = std::uint32_t;
inline constexpr Label outside = 0;
inline constexpr Label inside = 1;

constexpr Label face_label(Index finish, bool backward) {
  return 2 + 2 * finish + (backward ? 1 : 0);
}
constexpr bool is_face(Label label) {
  return label > inside;
}
constexpr Index finish_of(Label face) {
  return face / 2 - 1;
}
/// Whether it looks against its family's normal.
constexpr bool is_backward(Label face) {
  return face % 2 == 1;
}

/// For each sector.
using Labels = std::vector<Label>;

struct Star {
  /// The sectors on either side of a ray, in one of the planes that hold it. Left is the side
  /// toward which the cross product of the normal and the ray points.
  struct Flank {
    Index family;
    Index left;
    Index right;
  };
  struct Ray {
    Vec way;
    std::vector<Flank> flanks;  ///< by family
  };
  struct Sector {
    Index family;
    Index first_ray;  ///< it lies to the left of this
    Vec middle;
    double room;  ///< from its middle to the nearest other plane
  };

  /// Ray `r ^ 1` is the opposite of ray `r`. The solver's relations have the same numbers.
  std::vector<Ray> rays;
  std::vector<Sector> sectors;

  explicit Star(std::span<const Vec> normals);

  [[nodiscard]] bool holds(Index ray, Index family) const;
  /// Whether an edge of the shape runs along the ray.
  [[nodiscard]] bool is_crease(const Labels& labels, Index ray) const;
  /// What is round the ray. The two ends of a line fit just if they give the same.
  [[nodiscard]] Labels socket(const Labels& labels, Index ray) const;
};

}  // namespace tilewright::continuous

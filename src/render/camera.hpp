#pragma once

#include "image/operations.hpp"
#include "mesh/vectors.hpp"

namespace tilewright {

/// A parallel projection on to a page.
struct Camera {
  Vec3 right{1, 0, 0};
  Vec3 down{0, 1, 0};
  Vec3 toward{0, 0, 1};
  Vec3 origin{0};  ///< the page's top left, along those three
  float zoom = 1;  ///< pixels for each unit
  Extent extent;

  /// Angles are in degrees: round from +y toward +x, and up from the ground.
  static Camera from(float bearing, float elevation);

  /// The page's x and y, and how near the point is, all in pixels.
  [[nodiscard]] Vec3 project(Vec3 at) const {
    return (Vec3(glm::dot(at, right), glm::dot(at, down), glm::dot(at, toward)) - origin) * zoom;
  }

  /// Round a box once it is projected.
  [[nodiscard]] Hull project(const Hull& box) const;

  /// Of a camera that is not yet framed: one whose page holds all that it sees in `seen`, with a
  /// margin. The page's longer side is about `side`, unless that takes more than `most_zoom`.
  [[nodiscard]] Camera framed(const Hull& seen, float side, float most_zoom) const;

  /// The same view with more pixels.
  [[nodiscard]] Camera enlarged(int factor) const;
};

}  // namespace tilewright

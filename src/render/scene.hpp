// Lit pictures of triangles.
#pragma once

#include "content/figure.hpp"
#include "image/operations.hpp"
#include "mesh/figure_colours.hpp"
#include "mesh/vectors.hpp"

namespace tilewright {

struct Facet {
  std::array<Vec3, 3> at{};
  /// A facet's back is lit as if it were its front.
  std::array<Vec3, 3> normals{};
  /// Its colours are those of this triangle of a piece, or else those of `art` at `points`.
  const Paintwork* paint = nullptr;
  Paintwork::Triangle corners{};
  const Image* art = nullptr;
  std::array<Vec2, 3> points{};
};

using FacetSink = std::function<void(const Facet&)>;
/// Gives every facet of a scene to the sink. It may be asked to do so twice.
using Scenery = std::function<void(const FacetSink&)>;

void add_facets(const Piece& piece, const FacetSink& sink);

/// A parallel projection on to a page.
struct Camera {
  Vec3 right{1, 0, 0};
  Vec3 down{0, 1, 0};
  Vec3 toward{0, 0, 1};
  Vec3 origin{0};  ///< the page's top left, along those three
  float zoom = 1;  ///< pixels for each unit
  Extent extent;

  /// The page's x and y, and how near the point is, all in pixels.
  [[nodiscard]] Vec3 project(Vec3 at) const {
    return (Vec3(glm::dot(at, right), glm::dot(at, down), glm::dot(at, toward)) - origin) * zoom;
  }
};

/// A camera, and the light that suits it.
struct Viewpoint {
  Camera camera;
  Vec3 sun{0, 0, 1};  ///< the way to it
  /// Round all that casts shadows, if anything does.
  std::optional<Hull> shadows;

  /// From above the +y side of a box that stands on the ground.
  static Viewpoint over_ground(const Hull& box, float most_zoom, int scale);
  /// From a little above the equator of a ball that has made `spin` of a turn.
  static Viewpoint round_ball(Vec3 centre, float radius, float spin, float most_zoom, int scale);
};

Image render_scene(const Viewpoint& view, const Scenery& scenery);

}  // namespace tilewright

// Lit pictures of triangles.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "content/figure.hpp"
#include "mesh/figure_colours.hpp"
#include "render/camera.hpp"

namespace tilewright {

struct Facet {
  std::array<Vec3, 3> at{};
  /// A facet's back is lit as if it were its front.
  std::array<Vec3, 3> normals{};
  /// Its colours are those of this triangle of a piece, or else those of `stamp` at `points`.
  const Paintwork* paint = nullptr;
  Paintwork::Triangle corners{};
  const Image* stamp = nullptr;
  std::array<Vec2, 3> points{};
};

using FacetSink = std::function<void(const Facet&)>;
/// Gives every facet of a scene to the sink. It may be asked to do so twice.
using Scenery = std::function<void(const FacetSink&)>;

void add_facets(const Piece& piece, const FacetSink& sink);

/// A camera, and the light that suits it.
struct Shot {
  Camera camera;
  Vec3 sun{0, 0, 1};  ///< the way to it
  /// Round all that casts shadows, if anything does.
  std::optional<Hull> shadows;

  /// From above the +y side of a box that stands on the ground.
  static Shot over_ground(const Hull& box, float most_zoom, int scale);
  /// From a little above the equator of a ball that has made `spin` of a turn.
  static Shot round_ball(Vec3 centre, float radius, float spin, float most_zoom, int scale);
};

Image shoot(const Shot& shot, const Scenery& scenery);

}  // namespace tilewright

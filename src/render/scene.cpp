// A depth buffer, and a shadow map (Williams, 1978) that is looked up a little way along the normal
// so that no surface shades itself.
#include "render/scene.hpp"

#include <numbers>
#include <utility>

#include "render/raster.hpp"

namespace tilewright {
namespace {

/// The longer sides of pictures and of the shadow map, in pixels.
constexpr float ground_side = 1400;
constexpr float ball_side = 640;
constexpr float shadow_side = 2400;
/// A picture up to this size is drawn twice as wide and then halved, to smooth its edges.
constexpr std::int64_t most_smoothed_pixels = 1 << 23;

constexpr float sun_bearing = -38;
constexpr float sun_elevation = 52;
constexpr float camera_bearing = 28;

/// Angles are in degrees: round from +y toward +x, and up from the ground.
Camera camera_from(float bearing, float elevation) {
  constexpr float degree = std::numbers::pi_v<float> / 180;
  const Vec2 out(std::sin(bearing * degree), std::cos(bearing * degree));
  const float rise = std::sin(elevation * degree);
  const float run = std::cos(elevation * degree);
  return {.right = {out.y, -out.x, 0}, .down = {out * rise, -run}, .toward = {out * run, rise}};
}

/// Round a box once it is projected.
Hull projected(const Hull& box, const Camera& camera) {
  Hull seen;
  for (int corner = 0; corner < 8; ++corner) {
    seen.add(camera.project(box.low + box.size() * Vec3(corner & 1, corner >> 1 & 1, corner >> 2)));
  }
  return seen;
}

/// Gives a camera a page that holds all of `seen`, with a margin. The page's longer side is about
/// `side`, unless that takes more than `most_zoom`.
Camera framed(Camera camera, const Hull& seen, float side, float most_zoom) {
  constexpr float margin = 8;
  const Vec2 size = seen.size();
  camera.zoom = std::min(side / std::max(size.x, size.y), most_zoom);
  camera.origin = seen.low - margin / camera.zoom;
  camera.extent = {std::lround(size.x * camera.zoom + 2 * margin),
                   std::lround(size.y * camera.zoom + 2 * margin)};
  return camera;
}

/// The same view with more pixels.
Camera enlarged(Camera camera, int factor) {
  camera.zoom *= static_cast<float>(factor);
  camera.extent = camera.extent * factor;
  return camera;
}

/// How near the nearest facet at each pixel is.
class DepthBuffer {
 public:
  explicit DepthBuffer(const Camera& camera)
      : camera_(camera),
        nearest_(camera.extent.width * camera.extent.height, std::numeric_limits<float>::lowest()) {
  }

  /// Calls `covers(pixel, depth, shares)` wherever the facet is nearer than all so far. That says
  /// whether it hides what is behind it there.
  template <typename Covers>
  void draw(const Facet& facet, Covers covers) {
    const std::array at{camera_.project(facet.at[0]), camera_.project(facet.at[1]),
                        camera_.project(facet.at[2])};
    const Vec3 depths(at[0].z, at[1].z, at[2].z);
    scan_triangle({at[0], at[1], at[2]}, camera_.extent, [&](int x, int y, Vec3 shares) {
      const std::size_t pixel = y * camera_.extent.width + x;
      const float depth = glm::dot(depths, shares);
      if (depth > nearest_[pixel] && covers(pixel, depth, shares)) nearest_[pixel] = depth;
    });
  }

  [[nodiscard]] float at(std::size_t pixel) const { return nearest_[pixel]; }

  /// How deep a pixel lies between those `reach` pixels to either side of it, from 0 to 1. A plane
  /// has none, however it slopes.
  [[nodiscard]] float hollow(int x, int y, glm::ivec2 reach) const {
    const std::int64_t width = camera_.extent.width;
    const glm::ivec2 far = glm::abs(reach);
    if (x < far.x || y < far.y || x + far.x >= width || y + far.y >= camera_.extent.height)
      return 0;
    const std::int64_t pixel = y * width + x;
    const std::int64_t step = reach.y * width + reach.x;
    const float rim = nearest_[pixel - step] / 2 + nearest_[pixel + step] / 2;
    return std::clamp((rim - nearest_[pixel]) / static_cast<float>(far.x + far.y), 0.0F, 1.0F);
  }

  /// How much of a small patch of surface the camera sees, from 0 to 1.
  [[nodiscard]] float sees(Vec3 at, Vec3 normal) const {
    const Vec3 seen = camera_.project(at + normal * (2 / camera_.zoom));
    const Vec2 last(camera_.extent.width - 2, camera_.extent.height - 2);
    const Vec2 point = glm::clamp(Vec2(seen) - 0.5F, Vec2(0), last);
    const glm::ivec2 pixel = point;
    const auto clear = [&](int x, int y) {
      return nearest_[(pixel.y + y) * camera_.extent.width + pixel.x + x] < seen.z + 1 ? 1.0F
                                                                                       : 0.0F;
    };
    const Vec2 part = point - Vec2(pixel);
    return glm::mix(glm::mix(clear(0, 0), clear(1, 0), part.x),
                    glm::mix(clear(0, 1), clear(1, 1), part.x), part.y);
  }

 private:
  Camera camera_;
  std::vector<float> nearest_;
};

/// An A-buffer (Carpenter, 1984): the translucent fragments at each pixel, which may come in any
/// order. Of each body only the nearest surface shows, as that of a lake does.
class FragmentLists {
 public:
  explicit FragmentLists(std::size_t pixels) : pixels_(pixels) {}

  /// A greater depth is nearer.
  void add(std::size_t pixel, const Finish* body, float depth, Colour colour) {
    // So that memory stays in step with the picture. Past these, a nearer one takes the farthest's
    // place.
    constexpr int most_at_a_pixel = 4;
    if (colour.a == 0) return;
    first_.resize(pixels_, none);
    Fragment* rival = nullptr;
    int count = 0;
    for (std::uint32_t at = first_[pixel]; at != none; at = fragments_[at].next) {
      Fragment& fragment = fragments_[at];
      if (rival == nullptr || fragment.body == body || fragment.depth < rival->depth)
        rival = &fragment;
      if (fragment.body != body && ++count < most_at_a_pixel) continue;
      if (depth > rival->depth) *rival = {body, depth, colour, rival->next};
      return;
    }
    fragments_.push_back({body, depth, colour, first_[pixel]});
    first_[pixel] = static_cast<std::uint32_t>(fragments_.size() - 1);
  }

  /// Lays those that are nearer than the opaque surfaces over them, from far to near.
  void resolve(Image& image, const DepthBuffer& opaque) const {
    constexpr float bias = 0.1F;  // hides a fragment that lies in an opaque surface
    std::vector<Fragment> sorted;
    for (std::size_t pixel = 0; pixel < first_.size(); ++pixel) {
      sorted.clear();
      for (std::uint32_t at = first_[pixel]; at != none; at = fragments_[at].next) {
        if (fragments_[at].depth > opaque.at(pixel) + bias) sorted.push_back(fragments_[at]);
      }
      std::ranges::sort(sorted, {}, &Fragment::depth);
      for (const Fragment& top : sorted)
        image.pixels[pixel] = over(top.colour, image.pixels[pixel]);
    }
  }

 private:
  static constexpr std::uint32_t none = ~0U;

  struct Fragment {
    const Finish* body;
    float depth;
    Colour colour;
    std::uint32_t next;  ///< at the same pixel
  };

  std::size_t pixels_;
  std::vector<std::uint32_t> first_;
  std::vector<Fragment> fragments_;
};

Colour colour_at(const Facet& facet, Vec3 shares) {
  return facet.paint != nullptr ? facet.paint->colour(facet.corners, shares)
                                : pixel_at(*facet.art, between(facet.points, shares));
}

/// Lights add as the squares of their sRGB values do, nearly.
Colour with_glow(Colour colour, Colour glow) {
  if (glow.r + glow.g + glow.b == 0) return colour;
  const auto sum = [](float a, float b) {
    return static_cast<std::uint8_t>(std::min(std::sqrt(a * a + b * b), 255.0F));
  };
  return {sum(colour.r, glow.r), sum(colour.g, glow.g), sum(colour.b, glow.b), colour.a};
}

Vec3 plane_of(const Facet& facet) {
  return glm::cross(facet.at[1] - facet.at[0], facet.at[2] - facet.at[0]);
}

/// A piece's back is not there unless its finish says so, for the sun no more than for the camera.
bool is_culled(const Facet& facet, const Camera& camera) {
  return facet.paint != nullptr && !facet.paint->finish().double_sided &&
         glm::dot(plane_of(facet), camera.toward) < 0;
}

DepthBuffer cast_shadows(const Hull& box, float most_zoom, const Scenery& scenery) {
  const Camera sun = camera_from(sun_bearing, sun_elevation);
  DepthBuffer depths(framed(sun, projected(box, sun), shadow_side, most_zoom));
  scenery([&](const Facet& facet) {
    if (is_culled(facet, sun)) return;
    const bool opaque =
        facet.paint == nullptr || facet.paint->finish().alpha_mode == AlphaMode::opaque;
    depths.draw(facet, [&](std::size_t, float, Vec3 shares) {
      return opaque || colour_at(facet, shares).a == 255;
    });
  });
  return depths;
}

/// Ambient light, sunlight, and over a ground some light from the sky. The factors were set by eye.
float light_at(const Facet& facet, Vec3 shares, Vec3 normal, Vec3 sun,
               const std::optional<DepthBuffer>& shadows) {
  float sunlight = std::max(glm::dot(normal, sun), 0.0F);
  if (!shadows) return 0.44F + 0.64F * sunlight;
  if (sunlight > 0) sunlight *= shadows->sees(between(facet.at, shares), normal);
  return 0.62F + 0.07F * normal.z + 0.06F * normal.y + 0.4F * sunlight;
}

/// The nearest solid facets, lit, and what is translucent before them.
struct FrameBuffer {
  Image image;
  DepthBuffer depths;
  FragmentLists translucent{image.pixels.size()};
  std::vector<bool> unlit = std::vector<bool>(image.pixels.size());

  explicit FrameBuffer(const Camera& camera) : image(blank_image(camera.extent)), depths(camera) {}

  void draw(const Facet& facet, const Viewpoint& view, const std::optional<DepthBuffer>& shadows) {
    if (is_culled(facet, view.camera)) return;
    const Finish* finish = facet.paint != nullptr ? &facet.paint->finish() : nullptr;
    const Vec3 plane = plane_of(facet);
    const bool behind = glm::dot(plane, view.camera.toward) * glm::dot(plane, facet.normals[0]) < 0;
    const bool is_lit = finish == nullptr || !finish->unlit;
    // Prisms and voxels that touch are one body, whatever their colours.
    const Finish* body = finish == nullptr || finish->gltf.empty() ? nullptr : finish;
    depths.draw(facet, [&](std::size_t pixel, float depth, Vec3 shares) {
      Colour colour = colour_at(facet, shares);
      const Vec3 normal = between(facet.normals, behind ? -shares : shares);
      if (is_lit) colour = lit(colour, light_at(facet, shares, normal, view.sun, shadows));
      if (finish != nullptr) colour = with_glow(colour, facet.paint->glow(facet.corners, shares));
      if (finish != nullptr && colour.a != 255) {
        translucent.add(pixel, body, depth, colour);
        return false;
      }
      image.pixels[pixel] = colour;
      unlit[pixel] = !is_lit;
      return true;
    });
  }

  /// Sets near things off from far ones of the same colour (after Luft and others, 2006).
  void darken_hollows(float zoom) {
    const int step = std::max(static_cast<int>(zoom / 36), 1);
    for (int y = 0; y < image.height; ++y) {
      checkpoint(image.width);
      for (int x = 0; x < image.width; ++x) {
        if (image.at(x, y).a == 0 || unlit[std::int64_t{y} * image.width + x]) continue;
        float sum = 0;
        for (const glm::ivec2 way : {glm::ivec2(0, 1), {2, 0}, {2, 2}, {-2, 2}, {0, 4}, {4, 0}}) {
          sum += depths.hollow(x, y, way * step);
        }
        if (sum > 0.05F) image.at(x, y) = lit(image.at(x, y), 1 - 0.045F * sum);
      }
    }
  }
};

}  // namespace

void add_facets(const Piece& piece, const FacetSink& sink) {
  const Paintwork paint(piece);
  Facet facet{.paint = &paint};
  for (const auto& triangle : piece.triangles) {
    checkpoint(16);
    facet.corners = triangle;
    for (int i = 0; i < 3; ++i) {
      facet.at[i] = vec(piece.vertices[triangle[i]]);
      facet.normals[i] = vec(piece.normals[triangle[i]]);
    }
    sink(facet);
  }
}

Viewpoint Viewpoint::over_ground(const Hull& box, float most_zoom, int scale) {
  const Camera camera = camera_from(camera_bearing, 38);
  return {enlarged(framed(camera, projected(box, camera), ground_side, most_zoom), scale),
          camera_from(sun_bearing, sun_elevation).toward, box};
}

Viewpoint Viewpoint::round_ball(Vec3 centre, float radius, float spin, float most_zoom, int scale) {
  const Camera camera = camera_from(camera_bearing - 360 * (spin - std::floor(spin)), 22);
  Camera centred = framed(camera, {Vec3(-radius), Vec3(radius)}, ball_side, most_zoom);
  centred.origin += camera.project(centre);
  return {enlarged(centred, scale),
          direction(camera.toward - 0.55F * camera.right - 0.55F * camera.down)};
}

Image render_scene(const Viewpoint& view, const Scenery& scenery) {
  const Extent extent = view.camera.extent;
  check_extent(extent, "");
  const bool smoothed = extent.width * extent.height <= most_smoothed_pixels;
  const Camera camera = enlarged(view.camera, smoothed ? 2 : 1);
  std::optional<DepthBuffer> shadows;
  if (view.shadows) shadows = cast_shadows(*view.shadows, camera.zoom, scenery);

  FrameBuffer frame(camera);
  scenery([&](const Facet& facet) { frame.draw(facet, view, shadows); });
  if (shadows) frame.darken_hollows(camera.zoom);
  frame.translucent.resolve(frame.image, frame.depths);
  if (smoothed) return halved(frame.image);
  return std::move(frame.image);
}

}  // namespace tilewright

#include "render/cubes.hpp"
#include "render/painters.hpp"
#include "render/raster.hpp"

namespace tilewright {
namespace {

/// Lengths on the page, in pixels. A step along x goes `run` right and half as far down, a step
/// along y as far left and down, and a step along z goes `rise` up.
struct Projection {
  std::int64_t run = 0;
  std::int64_t rise = 0;
  Extent slice;              ///< with a margin of `run` all round
  std::int64_t columns = 1;  ///< of slices

  Projection(const Shape& shape, int scale) {
    constexpr std::int64_t comfortable_width = 1400;
    const std::int64_t across = std::int64_t{shape.size[0]} + shape.size[1];
    while (columns * columns < shape.size[3]) ++columns;
    const std::int64_t fitting =
        comfortable_width / (columns * std::max<std::int64_t>(across, shape.size[2]));
    run = 2 * std::clamp<std::int64_t>(fitting / 2, 1, 12) * scale;
    rise = run + run / 6;
    slice = {(across + 2) * run, (across + 4) * run / 2 + shape.size[2] * rise};
  }
};

/// The part of a cube's face that one pixel shows. `u` and `v` run from 0 to 1 along the two axes
/// that follow the face's own.
struct Texel {
  int x = 0;
  int y = 0;
  float u = 0;
  float v = 0;
};

using CubeFace = std::vector<Texel>;

/// The faces toward +x, +y and +z, placed from the cube's far top corner.
std::array<CubeFace, 3> cube_faces(const Projection& view) {
  std::array<CubeFace, 3> faces;
  const auto run = static_cast<float>(view.run);
  const auto rise = static_cast<float>(view.rise);
  for (int y = 0; y < view.run + view.rise; ++y) {
    for (auto x = static_cast<int>(-view.run); x < view.run; ++x) {
      const float right = (static_cast<float>(x) + 0.5F) / run;
      const float down = (static_cast<float>(y) + 0.5F) / run;
      // Where the line of sight meets the plane of the top, and how far it then falls to a side.
      const float along_x = down + right / 2;
      const float along_y = down - right / 2;
      const float fall = std::max({along_x - 1, along_y - 1, 0.0F});
      const std::array at{along_x - fall, along_y - fall, 1 - fall * run / rise};
      if (std::ranges::min(at) < 0) continue;
      const int side = along_x > along_y ? 0 : 1;
      const int axis = fall > 0 ? side : 2;
      faces[axis].push_back({x, y, at[(axis + 1) % 3], at[(axis + 2) % 3]});
    }
  }
  return faces;
}

Point moved(Point at, int axis, int steps) {
  at[axis] += steps;
  return at;
}

/// Whether a cube stands between a face and the sun. Its rays fall at half a right angle from +y,
/// so all those that meet one face pass through the same cubes.
bool in_shadow(const Cubes& scene, Point at, int axis) {
  for (; scene.shape().contains(at); axis = 3 - axis) {
    at = moved(at, axis, 1);
    if (scene.solid(at)) return true;
  }
  return false;
}

/// The light on one face. Cubes round the space before it darken its corners (ambient occlusion,
/// after Lysenko, 2013), and an edge where the surface ends catches the light.
class Lighting {
 public:
  Lighting(const Cubes& scene, const Point& at, int axis, float line) : line_(line) {
    constexpr std::array sunlit{0.70F, 0.90F, 1.0F};
    constexpr std::array shaded{0.70F, 0.76F, 0.80F};
    constexpr float shade_of_a_cube = 0.10F;
    const float daylight = axis > 0 && in_shadow(scene, at, axis) ? shaded[axis] : sunlit[axis];
    const int u_axis = (axis + 1) % 3;
    const int v_axis = (axis + 2) % 3;
    const Point before = moved(at, axis, 1);
    for (int corner = 0; corner < 4; ++corner) {
      const int du = corner % 2 * 2 - 1;
      const int dv = corner / 2 * 2 - 1;
      const int sides = static_cast<int>(scene.solid(moved(before, u_axis, du))) +
                        static_cast<int>(scene.solid(moved(before, v_axis, dv)));
      const bool diagonal = sides == 2 || scene.solid(moved(moved(before, u_axis, du), v_axis, dv));
      const auto cubes = static_cast<float>(sides + static_cast<int>(diagonal));
      corners_[corner] = daylight * (1 - shade_of_a_cube * cubes);
    }
    for (int edge = 0; edge < 4; ++edge) {
      const Point beside = moved(at, edge < 2 ? u_axis : v_axis, edge % 2 * 2 - 1);
      const float outline = edge % 2 == 0 ? 0.76F : 1.08F;  // far edges are silhouettes
      edges_[edge] = scene.colour(beside).a == 0 ? outline : 0.97F;
    }
  }

  [[nodiscard]] float on(const Texel& texel) const {
    const auto mix = [](float a, float b, float t) { return a + (b - a) * t; };
    const float light = mix(mix(corners_[0], corners_[1], texel.u),
                            mix(corners_[2], corners_[3], texel.u), texel.v);
    const std::array distances{texel.u, 1 - texel.u, texel.v, 1 - texel.v};
    const auto* const nearest = std::ranges::min_element(distances);
    return *nearest < line_ ? light * edges_[nearest - distances.data()] : light;
  }

 private:
  std::array<float, 4> corners_{};
  std::array<float, 4> edges_{};
  float line_;
};

}  // namespace

Extent isometric_extent(const Shape& shape, const Style& style) {
  const Projection view(Cubes::shape_of(shape, style.looks), style.scale);
  return {view.slice.width * view.columns,
          view.slice.height * ((shape.size[3] + view.columns - 1) / view.columns)};
}

Image draw_isometric(const Map& map, const Style& style, const Mix& /*mix*/) {
  Image picture = blank_image(isometric_extent(map.shape, style));
  const Cubes scene(map, style.looks);
  const Projection view(scene.shape(), style.scale);
  const std::array faces = cube_faces(view);
  const Point& size = scene.shape().size;
  // On a small cube an outline would cover most of the face.
  const float line =
      view.run < 6 ? 0 : static_cast<float>(style.scale) / static_cast<float>(view.run);

  // The order of the cells is also from far to near.
  for_each_point(scene.shape(), [&](const Point& at) {
    const Colour colour = scene.colour(at);
    if (colour.a == 0) return;
    const auto x = static_cast<int>(at[3] % view.columns * view.slice.width +
                                    (at[0] - at[1] + size[1] + 1) * view.run);
    const auto y =
        static_cast<int>(at[3] / view.columns * view.slice.height +
                         (at[0] + at[1] + 2) * view.run / 2 + (size[2] - 1 - at[2]) * view.rise);
    for (int axis = 0; axis < 3; ++axis) {
      const Colour cover = scene.colour(moved(at, axis, 1));
      if (cover.a == 255 || cover == colour) continue;
      checkpoint(faces[axis].size());
      const Lighting lighting(scene, at, axis, line);
      const Image* art = axis == 2 ? scene.art(at) : nullptr;
      for (const Texel& texel : faces[axis]) {
        const Colour paint =
            art == nullptr ? colour : over(pixel_at(*art, {texel.u, texel.v}), colour);
        Colour& pixel = picture.at(x + texel.x, y + texel.y);
        pixel = over(lit(paint, lighting.on(texel)), pixel);
      }
    }
  });
  return picture;
}

}  // namespace tilewright

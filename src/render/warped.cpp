#include "render/warped.hpp"

#include <algorithm>
#include <cmath>

#include "mesh/floor.hpp"
#include "mesh/tile_art.hpp"
#include "render/scan.hpp"
#include "render/stamps.hpp"

namespace tilewright {
namespace {

constexpr int least_side_that_bends = 8;

/// Pixels for each unit of the floor.
float zoom_of(const Floor& floor, const Style& style) {
  const Vec3 size = floor.hull().size();
  return static_cast<float>(cell_extent(style, std::max(size.x, size.y)).width * style.scale);
}

Extent extent_of(const Floor& floor, float zoom) {
  const Vec2 size = glm::max(Vec2(floor.hull().size()) * zoom, 1.0F);
  return {std::llround(size.x), std::llround(size.y)};
}

/// The mean of four points in a pixel that is `reach` wide in the stamp.
Colour smooth_pixel_at(const Image& stamp, Vec2 point, float reach) {
  const float step = reach / 4;
  return mean_of(
      {pixel_at(stamp, point + Vec2(-step, -step)), pixel_at(stamp, point + Vec2(step, -step)),
       pixel_at(stamp, point + Vec2(-step, step)), pixel_at(stamp, point + Vec2(step, step))});
}

}  // namespace

Extent warped_extent(const Shape& shape, const Style& style) {
  const Floor floor(*style.grid, shape);
  return extent_of(floor, zoom_of(floor, style));
}

Image draw_warped(const Map& map, const Style& style, const Mix& mix) {
  const Floor floor(*style.grid, map.shape);
  const float zoom = zoom_of(floor, style);
  const Extent extent = extent_of(floor, zoom);
  Image picture = blank_image(extent);
  const auto side = static_cast<std::int64_t>(zoom);
  Stamps stamps(style.looks, floor.outline(), {side, side}, true);
  const Patchwork patchwork(floor.outline(), side >= least_side_that_bends);

  std::vector<Vec2> pixels(patchwork.points.size());
  for (std::size_t cell = 0; cell < floor.cells(); ++cell) {
    const Image* stamp = stamps.of(map.cells[cell], map.shape.point(cell), mix);
    if (stamp == nullptr) continue;
    const Footprint footprint = floor.footprint(cell);
    std::ranges::transform(patchwork.points, pixels.begin(), [&](Vec2 point) {
      return Vec2(floor.place(footprint, point, 0) - floor.hull().low) * zoom;
    });
    for (const auto& [a, b, c] : patchwork.triangles) {
      const std::array points{patchwork.points[a], patchwork.points[b], patchwork.points[c]};
      scan_triangle({pixels[a], pixels[b], pixels[c]}, extent, [&](int x, int y, Vec3 shares) {
        picture.at(x, y) = smooth_pixel_at(*stamp, between(points, shares), 1 / zoom);
      });
    }
  }
  return picture;
}

}  // namespace tilewright

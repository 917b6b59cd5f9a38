#include <tuple>
#include <utility>

#include "mesh/figures.hpp"
#include "render/painters.hpp"
#include "render/poses.hpp"
#include "render/raster.hpp"
#include "render/scene.hpp"
#include "render/tile_images.hpp"

namespace tilewright {
namespace {

constexpr float most_zoom = 128;
/// Past this cosine an edge is a crease, and is not shaded as if it were round.
constexpr float least_smooth = 0.86F;

/// What the figures of a column of cells may fill, in units of the floor: x and y are how far they
/// hang over its sides.
Hull column_of(const Shape& shape, const Style& style) {
  const float height = layer_height(style);
  Hull cell{Vec3(0), Vec3(1, 1, shape.dims > 2 ? 1 : 0)};
  for (const Look& look : style.looks) {
    if (!look.figure || look.figure->pieces.empty()) continue;
    const Hull hull = hull_of(*look.figure);
    const Placement tip = look.tilt == 0 ? Placement{} : tipping(*look.figure, look.tilt);
    for (const Vec3 end : {hull.low, hull.high}) {
      cell.add(in_cell(*look.figure, vertex_of(tip.origin + tip.axes * end)));
    }
  }
  const float over = std::max({-cell.low.x, -cell.low.y, cell.high.x - 1, cell.high.y - 1});
  return {{-over, -over, cell.low.z * height},
          {over, over, (cell.high.z + static_cast<float>(shape.size[2] - 1)) * height}};
}

Viewpoint viewpoint_of(const Floor& floor, const Shape& shape, const Style& style) {
  const Hull& ground = floor.hull();
  const Hull column = column_of(shape, style);
  if (floor.flat()) {
    return Viewpoint::over_ground({ground.low + column.low, ground.high + column.high}, most_zoom,
                                  style.scale);
  }
  float radius = 0;
  for (std::size_t cell = 0; cell < floor.cells(); ++cell) {
    const Footprint footprint = floor.footprint(cell);
    for (int i = 0; i < floor.outline().corners(); ++i) {
      radius = std::max(radius, glm::distance(footprint.at[i], ground.middle()));
    }
  }
  return Viewpoint::round_ball(ground.middle(), radius + column.high.z, style.spin, 2 * most_zoom,
                               style.scale);
}

/// A cell of a curved mesh, with its art bent to it and shaded as if the mesh were smooth.
void cover_cell(const Floor& floor, std::size_t cell, const Tessellation& tessellation, Facet facet,
                const FacetSink& sink) {
  const Footprint footprint = floor.footprint(cell);
  const auto& at = footprint.at;
  const Vec3 plane =
      direction(glm::cross(at[2] - at[0], at[3 % floor.outline().corners()] - at[1]));
  Footprint normals{.at = footprint.up};
  for (Vec3& normal : normals.at) normal = glm::dot(normal, plane) > least_smooth ? normal : plane;
  std::vector<std::pair<Vec3, Vec3>> placed;
  placed.reserve(tessellation.points.size());
  for (const Vec2 point : tessellation.points) {
    placed.emplace_back(floor.place(footprint, point, 0), floor.place(normals, point, 0));
  }
  for (const auto& triangle : tessellation.triangles) {
    for (int i = 0; i < 3; ++i) {
      std::tie(facet.at[i], facet.normals[i]) = placed[triangle[i]];
      facet.points[i] = tessellation.points[triangle[i]];
    }
    sink(facet);
  }
}

/// From near to far, roughly, so that little is shaded only to be hidden.
void add_figures(const Stage& stage, const FacetSink& sink) {
  Piece placed;
  for (std::size_t cell = stage.map->cells.size(); cell-- > 0;) {
    const Pose* pose = stage.pose_at(cell);
    if (pose == nullptr) continue;
    for (const Piece& piece : pose->figure->pieces) {
      stage.place(cell, piece, placed);
      add_facets(placed, sink);
    }
  }
}

}  // namespace

Extent solid_extent(const Shape& shape, const Style& style) {
  return viewpoint_of(Floor(*style.grid, shape), shape, style).camera.extent;
}

Image draw_solid(const Map& map, const Style& style, const Mix& mix) {
  const Floor floor(*style.grid, map.shape);
  const Viewpoint view = viewpoint_of(floor, map.shape, style);
  const auto side = static_cast<int>(std::clamp(2 * view.camera.zoom, 2.0F, 256.0F));
  const bool layers = map.shape.dims > 2;
  if (layers || first_figure(style) != nullptr) {
    const Stage stage{&map, &floor, poses_of(style, layers, side, true)};
    return render_scene(view, [&](const FacetSink& sink) { add_figures(stage, sink); });
  }
  TileImages images(style.looks, floor.outline(), {side, side}, true);
  const Tessellation tessellation(floor.outline(), view.camera.zoom);
  return render_scene(view, [&](const FacetSink& sink) {
    for (std::size_t cell = 0; cell < floor.cells(); ++cell) {
      const Image* art = images.of(map.cells[cell], map.shape.point(cell), mix);
      if (art != nullptr) cover_cell(floor, cell, tessellation, {.art = art}, sink);
    }
  });
}

}  // namespace tilewright

#include "render/picture.hpp"

#include "grids/meshes.hpp"
#include "render/painters.hpp"
#include "render/poses.hpp"

namespace tilewright {
namespace {

/// One way to draw.
struct Painter {
  Extent (*extent)(const Shape&, const Style&);
  Image (*draw)(const Map&, const Style&, const Mix&);
};

Painter painter_for(const Shape& shape, const Style& style) {
  const Grid& grid = *style.grid;
  if (grid.type == GridType::graph) return {graph_extent, draw_graph};
  if (first_figure(style) != nullptr && shape.dims < 4) return {solid_extent, draw_solid};
  if (shape.dims > 2 && grid.type == GridType::square) return {isometric_extent, draw_isometric};
  if (shape.dims > 2 || spins(grid)) return {solid_extent, draw_solid};
  if (grid.mesh) return {warped_extent, draw_warped};
  return {flat_extent, draw_flat};
}

}  // namespace

bool spins(const Grid& grid) {
  return grid.mesh && !is_flat(*grid.mesh);
}

bool lies_flat(const Shape& shape, const Style& style) {
  const auto draw = painter_for(shape, style).draw;
  return draw == draw_flat || draw == draw_warped;
}

Extent picture_extent(const Shape& shape, const Style& style) {
  return painter_for(shape, style).extent(shape, style);
}

Image draw_map(const Map& map, const Style& style, const Mix& mix) {
  return painter_for(map.shape, style).draw(map, style, mix);
}

std::optional<Mosaic> mosaic_of(const Map& map, const Style& style) {
  const bool squares =
      painter_for(map.shape, style).draw == draw_flat && style.grid->type == GridType::square;
  return squares ? std::optional(flat_mosaic(map, style)) : std::nullopt;
}

}  // namespace tilewright

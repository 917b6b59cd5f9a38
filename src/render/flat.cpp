// Maps that lie flat, seen from above: lattices, and meshes to whose cells the art is warped.
#include "mesh/floor.hpp"
#include "render/painters.hpp"
#include "render/raster.hpp"
#include "render/tile_images.hpp"

namespace tilewright {
namespace {

/// A cell's box at scale 1, grown until every corner of every cell falls between pixels.
Extent lattice_cell(const Shape& shape, const Style& style) {
  const Grid& grid = *style.grid;
  const Vec2 across = boxes_across(grid, shape);
  const Extent cell = cell_extent(style, std::max(across.x, across.y));
  glm::ivec2 steps(grid.type == GridType::square ? 1 : 2, grid.is_staggered() ? 2 : 1);
  if (grid.type == GridType::hexagon) steps[grid.stagger.axis] = 4;
  return {(cell.width + steps.x - 1) / steps.x * steps.x,
          (cell.height + steps.y - 1) / steps.y * steps.y};
}

Extent in_pixels(Vec2 boxes, Extent cell) {
  return {static_cast<std::int64_t>(double{boxes.x} * static_cast<double>(cell.width)),
          static_cast<std::int64_t>(double{boxes.y} * static_cast<double>(cell.height))};
}

/// Only curves gain by being drawn large. Blends of anything else are quicker to enlarge after.
bool has_curves(const Style& style) {
  return std::ranges::any_of(style.looks, [](const Look& look) { return !look.corners.empty(); });
}

Image draw_squares(const Map& map, const Style& style, const Mix& mix, Extent cell) {
  Image picture = blank_image({cell.width * map.shape.size[0], cell.height * map.shape.size[1]});
  TileImages images(style.looks, Outline(4, false), cell, false);
  for_each_point(map.shape, [&](const Point& at, std::size_t number) {
    const Image* art = images.of(map.cells[number], at, mix);
    if (art == nullptr) return;
    if (art->pixels.size() == 1) {
      picture.at(at[0], at[1]) = art->pixels[0];
    } else {
      paste(picture, *art, at[0] * art->width, at[1] * art->height);
    }
  });
  return picture;
}

/// For each row of a cell's box, the pixels at either end that are outside the cell. One whose
/// middle is on a side belongs to both cells, so that none belongs to neither.
std::vector<int> row_margins(const Outline& outline, Extent cell) {
  const Vec2 size(cell.width, cell.height);
  std::vector<int> margins(cell.height);
  for (int y = 0; y < cell.height; ++y) {
    int& x = margins[y];
    while (2 * x < cell.width && outline.depth((Vec2(x, y) + 0.5F) / size, size) < -0.001F) ++x;
  }
  return margins;
}

Image draw_other_cells(const Map& map, const Style& style, const Mix& mix, Extent cell) {
  const Grid& grid = *style.grid;
  Image picture = blank_image(in_pixels(boxes_across(grid, map.shape), cell));
  const Outline outline(grid);
  const std::vector<int> margins = row_margins(outline, cell);
  TileImages images(style.looks, outline, cell, true);
  for_each_point(map.shape, [&](const Point& at, std::size_t number) {
    const Image* art = images.of(map.cells[number], at, mix);
    if (art == nullptr) return;
    const Extent origin = in_pixels(box_origin(grid, at), cell);
    const bool upended = grid.type == GridType::triangle && grid.points_down(at);
    for (int row = 0; row < art->height; ++row) {
      const auto from =
          std::span(art->pixels)
              .subspan(row * cell.width + margins[row], cell.width - 2L * margins[row]);
      Colour* to =
          &picture.at(static_cast<int>(origin.width) + margins[row],
                      static_cast<int>(origin.height) + (upended ? art->height - 1 - row : row));
      if (upended) {
        std::ranges::reverse_copy(from, to);
      } else {
        std::ranges::copy(from, to);
      }
    }
  });
  return picture;
}

/// Pixels for each unit of the floor.
float zoom_of(const Floor& floor, const Style& style) {
  const Vec3 size = floor.hull().size();
  return static_cast<float>(cell_extent(style, std::max(size.x, size.y)).width * style.scale);
}

Extent floor_extent(const Floor& floor, float zoom) {
  const Vec2 size = glm::max(Vec2(floor.hull().size()) * zoom, 1.0F);
  return {std::llround(size.x), std::llround(size.y)};
}

/// The mean of four points in a pixel that is `reach` wide in the art.
Colour smooth_pixel_at(const Image& art, Vec2 point, float reach) {
  const float step = reach / 4;
  return mean_of(
      {pixel_at(art, point + Vec2(-step, -step)), pixel_at(art, point + Vec2(step, -step)),
       pixel_at(art, point + Vec2(-step, step)), pixel_at(art, point + Vec2(step, step))});
}

}  // namespace

Extent flat_extent(const Shape& shape, const Style& style) {
  const Extent cell = lattice_cell(shape, style) * style.scale;
  if (style.grid->type != GridType::square)
    return in_pixels(boxes_across(*style.grid, shape), cell);
  return {cell.width * shape.size[0], cell.height * shape.size[1]};
}

Image draw_flat(const Map& map, const Style& style, const Mix& mix) {
  const Extent cell = lattice_cell(map.shape, style);
  const Extent scaled = cell * style.scale;
  if (style.grid->type != GridType::square) return draw_other_cells(map, style, mix, scaled);
  if (has_curves(style) || style.scale == 1) return draw_squares(map, style, mix, scaled);
  return resized(draw_squares(map, style, mix, cell), flat_extent(map.shape, style));
}

Mosaic flat_mosaic(const Map& map, const Style& style) {
  check_extent(flat_extent(map.shape, style), "picture");
  const Extent cell = lattice_cell(map.shape, style);
  const Extent scaled = cell * style.scale;
  TileImages images(style.looks, Outline(4, false), has_curves(style) ? scaled : cell, false);
  Mosaic mosaic{.stamps = {.width = static_cast<int>(scaled.width)},
                .stamp_height = static_cast<int>(scaled.height),
                .columns = map.shape.size[0],
                .cells = std::vector<std::uint32_t>(map.cells.size())};
  constexpr std::uint32_t unmade = UINT32_MAX;
  std::vector<std::uint32_t> number_of(1 + style.looks.size(), unmade);  // the first is for no tile
  std::ranges::transform(map.cells, mosaic.cells.begin(), [&](std::int32_t tile) {
    std::uint32_t& number = number_of[std::max(tile + 1, 0)];
    if (number != unmade) return number;
    const Image art = tile < 0 ? blank_image(scaled) : resized(images.of(tile), scaled);
    mosaic.stamps.pixels.insert(mosaic.stamps.pixels.end(), art.pixels.begin(), art.pixels.end());
    number = mosaic.stamps.height / art.height;
    mosaic.stamps.height += art.height;
    return number;
  });
  return mosaic;
}

Extent warped_extent(const Shape& shape, const Style& style) {
  const Floor floor(*style.grid, shape);
  return floor_extent(floor, zoom_of(floor, style));
}

Image draw_warped(const Map& map, const Style& style, const Mix& mix) {
  const Floor floor(*style.grid, map.shape);
  const float zoom = zoom_of(floor, style);
  Image picture = blank_image(floor_extent(floor, zoom));
  const auto side = static_cast<std::int64_t>(zoom);
  TileImages images(style.looks, floor.outline(), {side, side}, true);
  const Tessellation tessellation(floor.outline(), zoom);

  std::vector<Vec2> pixels(tessellation.points.size());
  for (std::size_t cell = 0; cell < floor.cells(); ++cell) {
    const Image* art = images.of(map.cells[cell], map.shape.point(cell), mix);
    if (art == nullptr) continue;
    const Footprint footprint = floor.footprint(cell);
    std::ranges::transform(tessellation.points, pixels.begin(), [&](Vec2 point) {
      return Vec2(floor.place(footprint, point, 0) - floor.hull().low) * zoom;
    });
    tessellation.fill(picture, pixels,
                      [&](Vec2 at) { return smooth_pixel_at(*art, at, 1 / zoom); });
  }
  return picture;
}

}  // namespace tilewright

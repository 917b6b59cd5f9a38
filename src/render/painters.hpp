// The ways to draw a map, among which picture.cpp chooses. Each can tell its size beforehand.
#pragma once

#include "mesh/vectors.hpp"
#include "render/picture.hpp"

namespace tilewright {

/// Lattices of one or two dimensions, from above. Their cells repeat, so tiles are only copied.
Extent flat_extent(const Shape& shape, const Style& style);
Image draw_flat(const Map& map, const Style& style, const Mix& mix);
/// The same picture, of a finished map of squares.
Mosaic flat_mosaic(const Map& map, const Style& style);

/// Flat meshes from above, with each tile's art warped to its cell.
Extent warped_extent(const Shape& shape, const Style& style);
Image draw_warped(const Map& map, const Style& style, const Mix& mix);

/// Maps of three dimensions as lit cubes, from above the +x +y corner. The slices of a fourth axis
/// stand side by side, in rows.
Extent isometric_extent(const Shape& shape, const Style& style);
Image draw_isometric(const Map& map, const Style& style, const Mix& mix);

/// Figures and prisms on any floor, and meshes that are not flat, as lit solids.
Extent solid_extent(const Shape& shape, const Style& style);
Image draw_solid(const Map& map, const Style& style, const Mix& mix);

/// Graphs: as a table where their cells stand in rows, and otherwise as discs joined by lines.
Extent graph_extent(const Shape& shape, const Style& style);
Image draw_graph(const Map& map, const Style& style, const Mix& mix);

/// Where the cells of a graph lie.
struct GraphPlan {
  std::int64_t side = 0;      ///< of a cell
  std::int64_t columns = 0;   ///< of a table, or 0
  std::int64_t border = 0;    ///< round a table
  std::vector<Vec2> middles;  ///< where there is no table
  Extent extent;
};

GraphPlan plan_graph(const Shape& shape, const Style& style);

}  // namespace tilewright

// Graphs: as a table where their cells stand in rows, and otherwise as discs joined by lines.
#pragma once

#include "mesh/vectors.hpp"
#include "render/picture.hpp"

namespace tilewright {

/// Where the cells lie.
struct GraphPlan {
  std::int64_t side = 0;      ///< of a cell
  std::int64_t columns = 0;   ///< of a table, or 0
  std::int64_t border = 0;    ///< round a table
  std::vector<Vec2> middles;  ///< where there is no table
  Extent extent;
};

GraphPlan plan_graph(const Shape& shape, const Style& style);
Extent graph_extent(const Shape& shape, const Style& style);
Image draw_graph(const Map& map, const Style& style, const Mix& mix);

}  // namespace tilewright

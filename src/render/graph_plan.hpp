// Where the cells of a graph are drawn.
#pragma once

#include <cstdint>
#include <vector>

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

/// The sorted neighbours of each cell.
using Adjacency = std::vector<std::vector<std::uint32_t>>;

Adjacency adjacency_of(const Grid& grid, std::size_t cells);

/// Calls `visit(cell, next, axis)` for each two cells that stand side by side in a table.
template <typename Visit>
void for_each_border(std::size_t cells, std::size_t columns, Visit visit) {
  for (std::size_t cell = 0; cell < cells; ++cell) {
    if ((cell + 1) % columns != 0 && cell + 1 < cells) visit(cell, cell + 1, 0);
    if (cell + columns < cells) visit(cell, cell + columns, 1);
  }
}

}  // namespace tilewright

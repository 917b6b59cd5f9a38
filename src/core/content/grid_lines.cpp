#include "content/grid_lines.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "base/fail.hpp"
#include "base/suggest.hpp"
#include "content/cell_shape.hpp"

namespace tilewright {
namespace {

bool has_side(const Grid& grid, const CellShape& cell, int side) {
  if (grid.type == GridType::graph) return true;
  if (side >= cell.corners) return 2 + (side - cell.corners) / 2 < grid.shape.dims;
  return grid.shape.dims > 1 || side % 2 == 1;
}

void require_unbranched(const Grid& grid, int side, const std::string& place) {
  std::set<std::pair<std::uint32_t, int>> ends;
  for (const GridEdge& edge : grid.edges) {
    if (edge.side / 2 != side / 2) continue;
    for (const auto& end : {std::pair(edge.from, edge.side), std::pair(edge.to, edge.back)}) {
      if (ends.insert(end).second) continue;
      fail(place, "the edges '{}' do not form lines: they branch at cell {}", grid.labels[side / 2],
           end.first);
    }
  }
}

}  // namespace

std::optional<std::size_t> cell_at(const std::vector<int>& position, const Shape& shape) {
  if (std::ssize(position) != shape.dims) return std::nullopt;
  Point at{};
  std::ranges::copy(position, at.begin());
  return shape.contains(at) ? std::optional(shape.index(at)) : std::nullopt;
}

int line_side(const Grid& grid, const std::string& axis, const std::string& place) {
  const CellShape cell = cell_shape(grid);
  std::optional<int> side = cell.side_named(axis);
  if (!side && grid.type == GridType::hexagon && (axis == "x" || axis == "y")) {
    side = cell.side_named(axis == "x" ? "e" : "s");
  }
  const bool crooked = grid.type == GridType::triangle || grid.type == GridType::mesh;
  if (crooked && side.value_or(0) < cell.corners) {
    fail(place, "on triangles and meshes, cells form straight lines only along z");
  }
  if (!side || !has_side(grid, cell, *side)) {
    std::vector<std::string> known;
    for (int other = 0; other < cell.count(); ++other) {
      const std::string& name = cell.sides[other];
      if (name[0] == '-' || !has_side(grid, cell, other)) continue;
      known.push_back(name[0] == '+' ? name.substr(1) : name);
    }
    fail(place, "this grid has no lines along '{}'{}", axis, did_you_mean(axis, known));
  }
  if (grid.type == GridType::graph) require_unbranched(grid, *side, place);
  return *side;
}

std::vector<std::uint32_t> mirror_cells(const Grid& grid, const Shape& shape, int axis,
                                        const std::string& place) {
  if (!grid.is_lattice() && axis < 2) fail(place, "a mesh or a graph has no mirror image");
  if (axis >= shape.dims)
    fail(place, "the {} output has no axis {}", shape.text(), axis_names[axis]);

  // Along shifted rows, distances count half cells.
  const bool halves = grid.is_staggered() && axis == 1 - grid.stagger.axis;
  const auto shift = [&](const Point& at) { return halves && grid.stagger.shifted(at) ? 1 : 0; };
  const int width = halves ? 2 : 1;
  int span = shape.size[axis] - 1;
  if (grid.type != GridType::square && axis < 2) {
    // The mirror lies in the middle of the outline, or half a step short of it if cells need that.
    int least = std::numeric_limits<int>::max();
    int most = 0;
    for_each_point(shape, [&](const Point& at) {
      if (grid.absent.size() == shape.cells() && grid.absent[shape.index(at)]) return;
      least = std::min(least, width * at[axis] + shift(at));
      most = std::max(most, width * at[axis] + shift(at));
    });
    const int parity = grid.type == GridType::triangle ? axis : 0;
    span = least + most - (least + most + parity) % 2;
  }

  std::vector<std::uint32_t> partners;
  partners.reserve(shape.cells());
  for_each_point(shape, [&](Point at) {
    at[axis] = (span - 2 * shift(at)) / width - at[axis];
    if (grid.wrap[axis]) at[axis] = floor_mod(at[axis], shape.size[axis]);
    partners.push_back(shape.contains(at) ? static_cast<std::uint32_t>(shape.index(at))
                                          : no_mirror_cell);
  });
  return partners;
}

}  // namespace tilewright

#include "model/steering/positions.hpp"

#include <fmt/format.h>

#include <set>

#include "base/fail.hpp"

namespace tilewright {
namespace {

void append_face(const Shape& shape, int side, CellRuns& runs) {
  const int at = side % 2 == 0 ? 0 : shape.size[side / 2] - 1;
  const CellRuns face = slab(shape, side / 2, at, at + 1);
  runs.insert(runs.end(), face.begin(), face.end());
}

/// The cells of a lattice from which a step toward one of the sides leads over the outline.
CellRuns along_outline(const Grid& grid, const std::vector<int>& sides) {
  const Lattice lattice = lattice_of(grid);
  const auto counts = [&](const Step& step) {
    if (sides.empty()) return step.offset[2] == 0 && step.offset[3] == 0;
    return std::ranges::any_of(
        sides, [&](int side) { return step.offset[side / 2] == 2 * (side % 2) - 1; });
  };
  return positions_where({{0, grid.shape.cells()}}, [&](std::size_t cell) {
    if (grid.absent[cell]) return false;
    const Point at = grid.shape.point(cell);
    return std::ranges::any_of(lattice.steps_from(at), [&](const Step& step) {
      const std::optional<Point> there = lattice.locate(shifted(at, step.offset));
      return there && grid.absent[grid.shape.index(*there)] && counts(step);
    });
  });
}

/// The cells of a mesh that lack a neighbour within their layer.
CellRuns rim_of_mesh(const Grid& grid) {
  const std::size_t faces = grid.shape.stride(2);
  std::vector<int> neighbours(grid.shape.cells());
  for (std::size_t layer = 0; layer < neighbours.size(); layer += faces) {
    for (const GridEdge& edge : grid.edges) {
      if (!grid.absent.empty() &&
          (grid.absent[layer + edge.from] || grid.absent[layer + edge.to])) {
        continue;
      }
      ++neighbours[layer + edge.from];
      ++neighbours[layer + edge.to];
    }
  }
  const int sides = cell_shape(grid).corners;
  return positions_where({{0, neighbours.size()}},
                         [&](std::size_t cell) { return neighbours[cell] < sides; });
}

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

Cell named_cell(const Grid& grid, const std::vector<int>& position, const std::string& place) {
  const std::string text = fmt::format("{}", fmt::join(position, ","));
  if (std::ssize(position) != grid.shape.dims) {
    fail(place, "the position {} needs {} numbers, as the size {} has", text, grid.shape.dims,
         grid.shape.text());
  }
  Point at{};
  std::ranges::copy(position, at.begin());
  if (!grid.shape.contains(at))
    fail(place, "the position {} is outside the {} output", text, grid.shape.text());
  if (!grid.absent.empty() && grid.absent[grid.shape.index(at)]) {
    fail(place, "the position {} is outside the output's outline", text);
  }
  return static_cast<Cell>(grid.shape.index(at));
}

CellRuns border_positions(const Grid& grid, const Border& border, const std::string& place) {
  if (grid.type == GridType::graph) fail(place, "a graph has no border; pin its cells instead");
  std::vector<int> sides;
  CellRuns runs;
  for (const Side named : border.sides) {
    const int side = sides.emplace_back(static_cast<int>(named));
    if (side / 2 >= grid.shape.dims) {
      fail(place, "the {} output has no side {}", grid.shape.text(), side_name(side));
    }
    if (!grid.is_lattice() && side / 2 < 2) {
      fail(place, "a mesh has no side {}; leave 'sides' out for its whole rim", side_name(side));
    }
    append_face(grid.shape, side, runs);
  }
  CellRuns rest;
  if (grid.is_lattice()) {
    for (int side = 0; border.sides.empty() && side < 2 * std::min(grid.shape.dims, 2); ++side) {
      if (!grid.wrap[side / 2]) append_face(grid.shape, side, runs);
    }
    if (!grid.absent.empty()) rest = along_outline(grid, sides);
  } else if (border.sides.empty()) {
    rest = rim_of_mesh(grid);
  }
  runs.insert(runs.end(), rest.begin(), rest.end());
  return merged(std::move(runs));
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
    std::vector<std::string> known = cell.pair_labels();
    std::erase_if(known,
                  [&](const auto& name) { return !has_side(grid, cell, *cell.side_named(name)); });
    fail(place, "this grid has no lines along '{}'{}", axis, did_you_mean(axis, known));
  }
  if (grid.type == GridType::graph) require_unbranched(grid, *side, place);
  return *side;
}

std::vector<std::uint32_t> mirror_cells(const Grid& grid, int axis, const std::string& place) {
  const Shape& shape = grid.shape;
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
    for_each_point(shape, [&](const Point& at, std::size_t cell) {
      if (!grid.absent.empty() && grid.absent[cell]) return;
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

#include "model/restrictions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/fail.hpp"
#include "content/cell_shape.hpp"
#include "content/grid_lines.hpp"
#include "model/space.hpp"

namespace tilewright {
namespace {

void append_face(const Shape& shape, int side, std::vector<Stretch>& runs) {
  const int at = side % 2 == 0 ? 0 : shape.size[side / 2] - 1;
  const Stretches face = slab(shape, side / 2, at, at + 1);
  runs.insert(runs.end(), face.begin(), face.end());
}

/// The cells of a lattice from which a step toward one of the sides leads over the outline.
Stretches along_outline(const Grid& grid, const std::vector<int>& sides) {
  const Lattice lattice = lattice_of(grid);
  const auto counts = [&](const Step& step) {
    if (sides.empty()) return step.offset[2] == 0 && step.offset[3] == 0;
    return std::ranges::any_of(
        sides, [&](int side) { return step.offset[side / 2] == 2 * (side % 2) - 1; });
  };
  return positions_where(grid.shape.cells(), [&](std::size_t cell) {
    if (grid.absent[cell]) return false;
    const Point at = grid.shape.point(cell);
    return std::ranges::any_of(lattice.steps_from(at), [&](const Step& step) {
      Point beside = at;
      for (int axis = 0; axis < max_dims; ++axis) beside[axis] += step.offset[axis];
      const std::optional<Point> there = lattice.locate(beside);
      return there && grid.absent[grid.shape.index(*there)] && counts(step);
    });
  });
}

/// The cells of a mesh that lack a neighbour within their layer.
Stretches rim_of_mesh(const Grid& grid) {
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
  return positions_where(neighbours.size(),
                         [&](std::size_t cell) { return neighbours[cell] < sides; });
}

}  // namespace

Cell named_cell(const Grid& grid, const std::vector<int>& position, const std::string& place) {
  const std::string text = fmt::format("{}", fmt::join(position, ","));
  if (std::ssize(position) != grid.shape.dims) {
    fail(place, "the position {} needs {} numbers, as the size {} has", text, grid.shape.dims,
         grid.shape.text());
  }
  const std::optional<std::size_t> cell = cell_at(position, grid.shape);
  if (!cell) fail(place, "the position {} is outside the {} output", text, grid.shape.text());
  if (!grid.absent.empty() && grid.absent[*cell]) {
    fail(place, "the position {} is outside the output's outline", text);
  }
  return static_cast<Cell>(*cell);
}

Stretches border_positions(const Grid& grid, const Border& border, const std::string& place) {
  if (grid.type == GridType::graph) fail(place, "a graph has no border; pin its cells instead");
  std::vector<Stretch> runs;
  for (const int side : side_numbers(border)) {
    if (side / 2 >= grid.shape.dims) {
      fail(place, "the {} output has no side {}", grid.shape.text(), side_name(side));
    }
    if (!grid.is_lattice() && side / 2 < 2) {
      fail(place, "a mesh has no side {}; leave 'sides' out for its whole rim", side_name(side));
    }
    append_face(grid.shape, side, runs);
  }
  Stretches rest;
  if (grid.is_lattice()) {
    for (int side = 0; border.sides.empty() && side < 2 * std::min(grid.shape.dims, 2); ++side) {
      if (!grid.wrap[side / 2]) append_face(grid.shape, side, runs);
    }
    if (!grid.absent.empty()) rest = along_outline(grid, side_numbers(border));
  } else if (border.sides.empty()) {
    rest = rim_of_mesh(grid);
  }
  runs.insert(runs.end(), rest.begin(), rest.end());
  return merged(std::move(runs));
}

}  // namespace tilewright

#include "model/space.hpp"

#include <array>
#include <cstdint>

#include "content/cell_shape.hpp"

namespace tilewright {
namespace {

/// The same joint as its odd relation has it.
Joint positive(const GridEdge& edge) {
  return {std::max(edge.side, edge.back), std::min(edge.side, edge.back)};
}

/// A small number for each such joint, since the two sides of an edge are less than four apart.
constexpr int keys_per_side = 4;
int key_of(Joint joint) {
  return joint.side * keys_per_side + joint.side - joint.back;
}

/// The joints within one layer, each as its odd relation has it.
std::vector<Joint> flat_joints(const Grid& grid, const CellShape& cell) {
  if (!grid.is_lattice()) {
    std::vector<std::uint8_t> used(cell.sides.size() * keys_per_side);
    for (const GridEdge& edge : grid.edges) used[key_of(positive(edge))] = 1;
    std::vector<Joint> joints;
    for (int key = 0; key < std::ssize(used); ++key) {
      const int side = key / keys_per_side;
      if (used[key] != 0) joints.push_back({side, side - key % keys_per_side});
    }
    return joints;
  }
  if (grid.type == GridType::triangle) return {{0, 0}, {1, 1}, {2, 2}};
  std::vector<Joint> joints;
  const int axes = grid.shape.dims == 1 ? 1 : cell.corners / 2;
  for (int side = 1; side <= axes; ++side) joints.push_back({side, cell.facing(side)});
  return joints;
}

/// The way to a hexagon's or a diamond's neighbour. Its side's name is a point of the compass.
Point staggered_step(const Stagger& stagger, const std::string& compass, const Point& from) {
  const auto has = [&](char letter) { return compass.find(letter) != std::string::npos ? 1 : 0; };
  Point step{has('e') - has('w'), has('s') - has('n')};
  // Of the two neighbours in the next row, one has this cell's own x.
  int& along = step[1 - stagger.axis];
  if (step[stagger.axis] != 0 && (along > 0) != stagger.shifted(from)) along = 0;
  return step;
}

/// The steps within a layer from a cell of a lattice that is not square.
std::vector<Step> flat_steps(const Grid& grid, const CellShape& cell, const Point& from) {
  std::vector<Step> steps;
  if (grid.type == GridType::triangle) {
    // Odd relations lead from a triangle that points up to one that points down.
    const bool up = !grid.points_down(from);
    const int sign = up ? 1 : -1;
    const std::array<Point, 3> by_side{{{sign, 0}, {0, sign}, {-sign, 0}}};
    for (std::uint32_t side = 0; side < 3; ++side) {
      steps.push_back({by_side[side], 2 * side + (up ? 1 : 0)});
    }
    return steps;
  }
  for (const Joint joint : flat_joints(grid, cell)) {
    for (const int side : {joint.back, joint.side}) {
      steps.push_back({staggered_step(grid.stagger, cell.sides[side], from),
                       static_cast<std::uint32_t>(steps.size())});
    }
  }
  return steps;
}

std::vector<Edge> edges_of(const Grid& grid) {
  const std::vector<Joint> flat = flat_joints(grid, cell_shape(grid));
  std::vector<std::uint32_t> even_relation(flat.empty() ? 0 : key_of(flat.back()) + 1);
  for (std::uint32_t i = 0; i < flat.size(); ++i) even_relation[key_of(flat[i])] = 2 * i;
  const auto faces = static_cast<Cell>(grid.shape.stride(2));
  const auto cells = static_cast<Cell>(grid.shape.cells());
  std::vector<Edge> edges;
  edges.reserve(grid.edges.size() * grid.shape.size[2] + (grid.shape.dims > 2 ? cells : 0));
  for (const GridEdge& edge : grid.edges) {
    const std::uint32_t relation =
        even_relation[key_of(positive(edge))] + (edge.side >= edge.back ? 1 : 0);
    for (Cell layer = 0; layer < cells; layer += faces) {
      edges.push_back({layer + edge.from, layer + edge.to, relation});
    }
  }
  const auto up = static_cast<std::uint32_t>(2 * flat.size() + 1);
  for (Cell cell = 0; cell < (grid.wrap[2] ? cells : cells - faces); ++cell) {
    edges.push_back({cell, (cell + faces) % cells, up});
  }
  return edges;
}

}  // namespace

std::vector<Joint> joints_of(const Grid& grid) {
  const CellShape cell = cell_shape(grid);
  std::vector<Joint> odd = flat_joints(grid, cell);
  for (int axis = 2; axis < grid.shape.dims; ++axis) {
    odd.push_back({cell.cap(axis, true), cell.cap(axis, false)});
  }
  std::vector<Joint> joints;
  for (const Joint joint : odd) joints.insert(joints.end(), {{joint.back, joint.side}, joint});
  return joints;
}

Lattice lattice_of(const Grid& grid) {
  if (grid.type == GridType::square) return Lattice::square(grid.shape, grid.wrap);
  const CellShape cell = cell_shape(grid);
  Lattice lattice{grid.shape, grid.wrap, {grid.alternates(0), grid.alternates(1)}};
  const auto down = static_cast<std::uint32_t>(2 * flat_joints(grid, cell).size());
  for_each_point(Shape{.size = {2, 2, 1, 1}}, [&](const Point& from) {
    std::vector<Step>& steps = lattice.steps.emplace_back(flat_steps(grid, cell, from));
    if (grid.shape.dims < 3) return;
    steps.push_back({{0, 0, -1}, down});
    steps.push_back({{0, 0, 1}, down + 1});
  });
  return lattice;
}

Topology topology_of(const Grid& grid) {
  Topology topology =
      grid.is_lattice() ? Topology(lattice_of(grid)) : Topology(grid.shape.cells(), edges_of(grid));
  topology.set_absent(grid.absent);
  return topology;
}

Grid part_of_world(const Grid& world, const std::array<std::int64_t, 2>& origin) {
  Grid part{.shape = world.shape, .wrap = world.wrap, .type = world.type, .stagger = world.stagger};
  for (const int axis : {0, 1}) {
    part.wrap[axis] = false;
    if (world.alternates(axis) && origin[axis] % 2 != 0) part.stagger.even = !part.stagger.even;
  }
  return part;
}

}  // namespace tilewright

// From a grid to the topology that the solver knows.
#pragma once

#include "content/grid.hpp"
#include "topology/topology.hpp"

namespace tilewright {

/// A way in which two cells meet: this cell's side and the neighbour's, as CellShape numbers them.
struct Joint {
  int side = 0;
  int back = 0;

  auto operator<=>(const Joint&) const = default;
};

/// What each relation of the grid's topology stands for. Those along z and w come last. On a square
/// grid they are numbered as side_of numbers the sides of a box.
std::vector<Joint> joints_of(const Grid& grid);

/// Of a grid for which `is_lattice` holds.
Lattice lattice_of(const Grid& grid);

/// Of the output's positions, absent ones included.
Topology topology_of(const Grid& grid);

/// The grid of the part of an endless world that starts at `origin`.
Grid part_of_world(const Grid& world, const std::array<std::int64_t, 2>& origin);

}  // namespace tilewright

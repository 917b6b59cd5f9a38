// Some tiles start something that the rules can never end, such as a road that leaves the sample at
// its edge, or ground under which only ground was seen. In a larger map it would run all the way
// across.
#pragma once

#include <vector>

#include "solver/likeness/exemplar.hpp"
#include "topology/topology.hpp"

namespace tilewright {

/// For each tile, the sides toward which it starts such a ray. `plain` is a tile that starts none.
/// A line that has no end either way crosses the sample too, and does not count.
std::vector<Sides> rays_of(const Rules& rules, const Lattice& lattice, Tile plain);

/// The tiles that lie on such lines, as the mortar between courses of bricks does.
Bitset on_endless_lines(const Rules& rules, Tile plain);

}  // namespace tilewright

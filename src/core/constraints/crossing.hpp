// What the background of an endless world needs, and no recipe can ask for.
#pragma once

#include "constraints/graph/network.hpp"

namespace tilewright::constraints {

/// Somewhere, the network goes from the end of a lattice's axis round to its start.
ConstraintMaker crossing_of(const Network& network, int axis);

}  // namespace tilewright::constraints

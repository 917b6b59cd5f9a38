// What a map is like, as a number.
#pragma once

#include <cstdint>
#include <span>

#include "base/bitset.hpp"
#include "tilewright/evolution.hpp"
#include "topology/topology.hpp"

namespace tilewright {

/// `cells` are those of a solved map, and `tiles` a set of their values.
double measure(Metric metric, const Topology::Stencils& grid, std::span<const std::int32_t> cells,
               const Bitset& tiles);

}  // namespace tilewright

// Fixed orders of all the cells.
#pragma once

#include <vector>

#include "tilewright/search.hpp"
#include "topology/topology.hpp"

namespace tilewright {

/// Line by line. A graph's cells go by their numbers.
std::vector<Cell> scanline_sequence(const Topology& topology, Scan scan);

/// Outward from the middle. What is decided stays convex, and so never encloses a hole.
std::vector<Cell> ring_sequence(const Topology& topology, const Topology::Stencils& stencils);

/// Of a graph, any cell.
Cell middle_cell(const Topology& topology);

}  // namespace tilewright

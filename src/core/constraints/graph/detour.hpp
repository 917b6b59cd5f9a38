// Plans a long way between two positions, which nowhere comes close to itself.
#pragma once

#include "constraints/graph/path_finder.hpp"

namespace tilewright::constraints {

struct Detour {
  Path path;
  std::uint64_t work = 0;
};

/// A path through the possible network with the same ends as `shortest`. Nothing that is sure, or
/// that laying it makes sure, cuts it short. It has somewhat more than `steps` steps, or else as
/// many as could be found.
Detour plan_detour(const Problem& problem, const Subgraph& possible, const Subgraph& sure,
                   const Path& shortest, std::size_t steps, Random& random);

/// Cuts corners off a detour until it has at most `most` positions, or as few as could be found.
/// It keeps at least `steps` steps.
void shorten(const Subgraph& possible, const Subgraph& sure, std::size_t steps, std::size_t most,
             Detour& detour, Random& random);

/// A side of a position that is to be closed.
struct Wall {
  Position at = 0;
  Sides side = 0;
};

/// Walls that see to it that nothing cuts more than `tolerance` steps off the path at one stroke.
/// They lie midway between its bends, and those furthest from it come first.
std::vector<Wall> plan_walls(const Subgraph& graph, const Path& path, std::size_t tolerance);

}  // namespace tilewright::constraints

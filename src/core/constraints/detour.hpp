// Plans a long way between two positions, which nowhere comes close to itself.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "constraints/path_finder.hpp"
#include "constraints/web.hpp"

namespace tilewright::constraints {

struct Detour {
  Path path;
  std::uint64_t work = 0;
};

/// A path through the possible network with the same ends as `shortest`. Nothing that is sure, or
/// that laying it makes sure, cuts it short. It has somewhat more than `steps` steps, or else as
/// many as could be found.
Detour plan_detour(const Problem& problem, const Survey& survey, const Path& shortest,
                   std::size_t steps, Random& random);

struct Gate {
  Position at = 0;
  Sides side = 0;
};

/// Sides to close, so that nothing cuts more than `tolerance` steps off the path at one stroke.
/// They lie midway between its bends, and those furthest from it come first.
std::vector<Gate> plan_walls(const Subgraph& graph, const Path& path, std::size_t tolerance);

}  // namespace tilewright::constraints

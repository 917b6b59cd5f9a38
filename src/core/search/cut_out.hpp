#pragma once

#include <vector>

#include "search/box.hpp"
#include "solver/problem.hpp"

namespace tilewright {

/// The part of a problem that lies in a box, without the constraints that need the whole. It has a
/// `fixed` entry for every cell.
Problem cut_out(const Problem& whole, const Box& box);

}  // namespace tilewright

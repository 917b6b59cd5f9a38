// A hole in the wave, put in the user's names.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "explain/failure.hpp"
#include "explain/hole.hpp"
#include "tilewright/explanation.hpp"

namespace tilewright {

using PositionOf = std::function<std::vector<int>(Cell)>;

/// `in_full` adds what is known beyond the least that leaves no tile.
Explanation::Gap name_gap(const Compiled& compiled, const Hole& hole, bool in_full,
                          const PositionOf& position);

/// The same for gaps that one new tile would fill, as it is or turned.
std::vector<std::string> gap_key(const Compiled& compiled, const Explanation::Gap& gap);

}  // namespace tilewright

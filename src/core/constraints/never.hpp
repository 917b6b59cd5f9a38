// Keeps small arrangements of values out of a map of squares or cubes.
#pragma once

#include <map>

#include "constraints/shared/output.hpp"

namespace tilewright::constraints {

/// It occurs where each of these offsets from some corner holds one of its values.
using Motif = std::map<Point, Bitset>;

ConstraintMaker never_maker(const std::shared_ptr<const Output>& output, const Axes& wrap,
                            std::span<const Motif> motifs);

}  // namespace tilewright::constraints

// Many levels are drawn on a coarser grid, such as that of a dungeon's rooms. Parts that are copied
// out of step with it could never meet.
#pragma once

#include <span>

#include "model/samples.hpp"

namespace tilewright {

/// The distance along the axis at which the samples' edges clearly recur, or 1 if there is none.
int period_of(std::span<const NumberedSample> samples, int axis);

}  // namespace tilewright

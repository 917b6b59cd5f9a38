// The small maps that must not occur.
#pragma once

#include "model/steering/assumptions.hpp"

namespace tilewright {

/// Cuts it down to the box round its decided cells. Throws an InputError if it has none or too
/// many, or more axes than the grid.
void crop_never(Painting& never, const Grid& grid);

/// One that fits in a window takes patterns away. Any other is kept during the search.
Assumption never_assumption(const Content& content, const Model& model, const Painting& never);

}  // namespace tilewright

#pragma once

#include "model/model.hpp"

namespace tilewright {

/// One of the solver's tiles as a small map on the grid. It has no `tiles` of its own: its cells
/// are the model's values, or Map::absent where the window does not reach.
Map pattern_map(const Grid& grid, const Model& model, Tile tile);

}  // namespace tilewright

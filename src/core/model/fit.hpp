#pragma once

#include "model/model.hpp"

namespace tilewright {

/// Makes a recipe's maps and its grid agree, which takes knowing the tiles. It may set the grid's
/// size and its outline. Afterwards a partial map has the grid's shape, names tiles and not pixels,
/// and has decided only the cells that are kept.
void fit_steering(Content& content, const Model& model);

}  // namespace tilewright

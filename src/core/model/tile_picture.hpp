// From the picture of a map back to its tiles.
#pragma once

#include "model/model.hpp"

namespace tilewright {

/// Turns a map of pixels into one of cells, if each cell is drawn as a tile's art or as a square of
/// its colour. A cell that is erased, wholly or in part, is undecided. Tiles that look alike get
/// one name, which the legend explains. `size_is_open` if the picture is to give the grid its size.
void read_tile_picture(Painting& picture, const Content& content, const Model& model,
                       bool size_is_open);

}  // namespace tilewright

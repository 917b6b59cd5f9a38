// A figure for every tile, whether or not it came with one.
#pragma once

#include "mesh/stage.hpp"
#include "render/picture.hpp"

namespace tilewright {

/// The first figure that a tile came with, or null. All such figures have one size of cell.
const Figure* first_figure(const Style& style);

/// The height of a layer, in units of the floor.
float layer_height(const Style& style);

/// A Stage's. A mesh that was given keeps its own size, and otherwise the figures keep theirs.
float stage_scale(const Style& style, const Floor& floor);

/// For each look. One with no figure is a prism with its picture on top, `art_side` pixels wide,
/// or in a map that has no `layers` just that picture. Without `rims` it is for a model file, and
/// is as much wider as keeps every pixel of the art.
std::vector<Pose> poses_of(const Style& style, bool layers, int art_side, bool rims);

}  // namespace tilewright

// Which layers and tile sets of two maps are the same, so that a stack has one name in both.
#pragma once

#include "formats/tiled/stacks.hpp"

namespace tilewright {

/// The other map, with its stacks named as the model's are. It is given the layers that it lacks.
TiledSource source_like(const TiledSource& model, TiledMap other);

/// Gives a map those of the other's tile sets, and of its layers with tiles, that it lacks.
void widen_map(TiledMap& map, TiledMap other);

/// A message, if the other map has tiles but no layer in common with the model.
std::optional<std::string> why_layers_differ(const TiledSource& model, const TiledMap& other);

bool has_tiles(const TiledMap& map);

}  // namespace tilewright

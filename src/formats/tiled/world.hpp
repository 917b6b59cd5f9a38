// A Tiled world: maps, and where they lie.
#pragma once

#include "content/content.hpp"
#include "formats/tiled/stacks.hpp"

namespace tilewright {

struct PlacedMap {
  TiledMap map;
  ScreenPoint at{0};
};

/// Those that it lists, and then those beside it whose names fit its patterns.
std::vector<PlacedMap> load_tiled_world(const fs::path& path);

/// Maps that touch, with their cells in line, make one sample, whose place is the `world`. Stacks
/// are named and rows are staggered as in the model. The cells that no map covers are absent.
std::vector<Sample> joined_samples(std::span<const PlacedMap> maps, const TiledSource& model,
                                   const fs::path& world);

}  // namespace tilewright

// A Tiled world: maps, and where they lie.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <utility>
#include <vector>

#include "formats/tiled/chunks.hpp"
#include "formats/tiled/stacks.hpp"

namespace tilewright {

struct PlacedMap {
  TiledMap map;
  ScreenPoint at;
};

/// Those that it lists, and then those beside it whose names fit its patterns.
std::vector<PlacedMap> load_tiled_world(const std::filesystem::path& path);

/// Maps that touch, with their cells in line, and so make one larger map.
struct JoinedMaps {
  Shape shape;
  /// For each, its index among the world's maps, and the cells that it covers.
  std::vector<std::pair<std::size_t, GidBox>> parts;
};

/// Each map is in one of them.
std::vector<JoinedMaps> joined_maps(std::span<const PlacedMap> maps);

/// Named as the model names them. The cells that no map covers are absent.
Map read_joined_stacks(const TiledSource& model, std::span<const PlacedMap> maps,
                       const JoinedMaps& joined);

}  // namespace tilewright

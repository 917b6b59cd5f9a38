// The steps by which input.cpp makes samples and tiles of Tiled's files.
#pragma once

#include "content/content.hpp"
#include "formats/tiled/stacks.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

// Which layers and tile sets of two maps are the same, so that a stack has one name in both.

/// The other map, with its stacks named as the model's are. It is given the layers that it lacks.
TiledSource source_like(const TiledSource& model, TiledMap other);

/// Gives a map those of the other's tile sets, and of its layers with tiles, that it lacks.
void widen_map(TiledMap& map, TiledMap other);

/// A message, if the other map has tiles but no layer in common with the model.
std::optional<std::string> why_layers_differ(const TiledSource& model, const TiledMap& other);

bool has_tiles(const TiledMap& map);

// A Tiled world: maps, and where they lie.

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

// Tiled's terrains: a Wang set gives each of its tiles a colour at each edge, corner, or both.

/// The tiles of the Wang set with that name, or of the first, with their colours as sockets and
/// with the flips that the tile set allows. Empty if there is no Wang set and none is named.
std::vector<TileEntry> wang_tiles(const TiledSource& source, const InputOptions& options,
                                  std::vector<std::string>& warnings);

// A map that is turned or mirrored has its tiles turned too, by their flip bits. A way is one of
// those that `symmetry` counts: so many turns anticlockwise, each by one side, and then perhaps a
// mirror image from left to right.

/// Fills in what the samples' stacks become in each of so many ways. Fails if flips cannot show one
/// of those, or if a tile set does not allow it. Where the recipe says which tiles are drawn
/// turned, nothing is flipped. Each stack must have its entry in `tags`.
void turn_tiles(Content& content, int symmetry,
                const std::map<std::string, std::vector<std::string>>& tags);

/// Where the recipe turns its tiles, flips that look the same are one tile. This names the stacks
/// with the flips by which the rules know them.
std::vector<std::string> usual_names(const Content& content, std::vector<std::string> stacks);

}  // namespace tilewright

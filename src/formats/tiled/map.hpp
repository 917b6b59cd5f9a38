// A Tiled map with its tile sets at hand.
#pragma once

#include "formats/tiled/layout.hpp"
#include "formats/tiled/project.hpp"
#include "formats/tiled/tile_set.hpp"

namespace tilewright {

/// A tile set as one map has it.
struct UsedTileSet {
  Gid first = 1;
  /// Its name, made distinct and fit to start the names of tiles.
  std::string label;
  std::shared_ptr<const TiledTileSet> tiles;
  /// Empty if it is embedded in the map.
  fs::path file;
  /// What defines the classes of its tiles.
  TiledProject project;

  [[nodiscard]] int id_of(Gid gid) const {
    return static_cast<int>((gid & gid_bits::number) - first);
  }
};

struct TiledMap {
  /// Each layer's data holds a gid for each cell of the layout's shape, and no chunks.
  TiledElement root;
  TiledLayout layout;
  /// The file that it, or its only tile set, was read from. Empty once it is more than that.
  fs::path path;
  std::vector<UsedTileSet> sets;  ///< as the root's "tileset" elements
  /// By their files, once they are loaded. The root of each holds its "object".
  std::map<std::string, std::shared_ptr<const TiledMap>> templates;

  /// Null if no set has that tile.
  [[nodiscard]] const UsedTileSet* set_of(Gid gid) const;

  /// Those that it and its tile sets refer to.
  [[nodiscard]] std::vector<fs::path> pictures() const;

  /// Reads the templates that its objects name. One that cannot be drawn gets a warning.
  void load_templates(std::vector<std::string>& warnings);

  /// Adds those of the other map's tile sets whose labels this one lacks.
  void take_tile_sets(const TiledMap& other);
  /// Gives a layer or a group that is about to be added an id of its own.
  void number_layer(TiledElement& layer);
};

bool share_a_file(const UsedTileSet& one, const UsedTileSet& other);

/// The set's name, fit to start the names of tiles and unlike the others' labels.
std::string label_for(const TiledTileSet& tiles, const std::vector<UsedTileSet>& others);

/// The files of `known` tile sets are not read again.
TiledMap tiled_map_of(TiledElement root, std::uint64_t most_cells,
                      const std::vector<UsedTileSet>& known = {});

/// A tile set gives a map of one empty cell that uses it. An infinite map is cropped to its tiles.
TiledMap load_tiled_map(const fs::path& path, std::uint64_t most_cells,
                        const std::vector<UsedTileSet>& known = {});

/// An orthogonal map of one empty cell, in one layer.
TiledElement new_tiled_map(TiledElement tile_set, int cell_width, int cell_height);

void state_stagger(TiledElement& map, const Stagger& stagger);

/// As a file has it: with its size stated, and in chunks if it is infinite.
TiledElement document_of(TiledMap map);

}  // namespace tilewright

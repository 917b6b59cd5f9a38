// A cell of a Tiled map is its stack of tiles, one from each layer. Its name spells the stack from
// the bottom up, as in "ground:12+-+trees:3:h": each tile's set, id and flips, or "-" for no tile.
// So a name means the same in any map, however that map numbers its tile sets.
#pragma once

#include "formats/tiled/map.hpp"

namespace tilewright {

using Stack = std::vector<Gid>;

/// The name of a cell that is empty in every layer.
inline constexpr std::string_view empty_stack = "-";
/// A tile with this property is called by its value.
inline constexpr std::string_view name_property = "tilewright";

/// The map that a recipe's results are put into.
struct TiledSource {
  TiledMap map;
  /// For each place in a stack, the index of its layer among the map's `tile_layers`.
  std::vector<std::size_t> layers;
  /// The map is the one being completed, so what else it holds belongs in the result.
  bool is_partial = false;
  /// The rules came from Tiled too, and not only the map being completed.
  bool gave_rules = true;
  /// The source of the rules, if this map read on its own would name its stacks otherwise.
  std::shared_ptr<const TiledSource> model;

  /// The map that a recipe must name for its tiles to keep their names.
  [[nodiscard]] const TiledMap& naming_map() const { return model ? model->map : map; }
};

class StackNames {
 public:
  /// The source must outlive this.
  explicit StackNames(const TiledSource& source);

  [[nodiscard]] std::string tile_name(Gid gid) const;
  [[nodiscard]] std::string name(std::span<const Gid> stack) const;
  /// Whether each tile in the name is one of the source's.
  [[nodiscard]] bool knows(std::string_view name) const;
  /// Fails at `place` on a name that is no stack of the source's tiles.
  [[nodiscard]] Stack stack(std::string_view name, std::string_view place) const;

 private:
  [[nodiscard]] std::optional<Gid> unflipped(std::string_view name) const;
  [[nodiscard]] std::optional<Gid> gid(std::string_view name) const;

  const TiledSource& source_;
  std::map<std::string, Gid, std::less<>> given_gids_;
  std::map<Gid, std::string> given_names_;
};

/// Makes one tile of those that have one name. Cells that are not decided stay as they are.
void merge_namesakes(Map& map);

Map read_stacks(const TiledSource& source);

/// The source's map at the size of `cells`, and with them in its layers. Unless it is the map being
/// completed, it is finite and has no objects, which belong to the places where they were.
TiledMap write_stacks(const TiledSource& source, const Map& cells, std::string_view place);

}  // namespace tilewright

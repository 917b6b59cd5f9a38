// Kits of 3D modules, in glTF or .vox files, as tiles whose sockets come from their shapes.
#pragma once

#include "content/voxel_palette.hpp"
#include "json/json_node.hpp"
#include "mesh/kit.hpp"
#include "recipe/file_reader.hpp"
#include "settle/draft.hpp"

namespace tilewright {

struct ModuleKit {
  std::vector<Figure> figures;                  ///< in their cells
  std::shared_ptr<const VoxelPalette> palette;  ///< if they are voxels
  std::optional<double> tolerance;
  bool turns = true;
  bool mirror = false;
  std::vector<std::string> rotations;
  /// There is no recipe to say how the map should end.
  bool bare = false;
  /// The listed tiles that say for themselves whether they turn, and whether they are mirrored.
  std::set<std::string> own_turns;
  std::set<std::string> own_mirror;

  [[nodiscard]] bool is_voxels() const { return palette != nullptr; }
};

/// glTF files, or folders that hold those or .vox files. A .vox file on its own is a sample.
bool are_modules(std::span<const std::filesystem::path> inputs);
/// Takes the symmetry out of `options`.
Draft draft_of_modules(std::span<const std::filesystem::path> inputs, InputOptions& options);

/// The modules of some .vox files, in their order.
ModuleKit load_voxel_kit(const std::vector<std::filesystem::path>& files);
/// Fails unless the figure's cell is a cube.
void require_cube(const Figure& figure, const std::string& place);

/// Whether an XML file is a tile set of MarkovJunior's, and not of WaveFunctionCollapse's.
bool is_markov_tile_set(const std::filesystem::path& path);
/// Reads NAME.xml with its .vox files in NAME/, or in the folder there that `subset` names.
Draft draft_of_markov_tile_set(const std::filesystem::path& path,
                               const std::optional<std::string>& subset);

/// A recipe's "modules". They choose the type of grid unless the recipe has.
void read_modules(const JsonNode& root, const Folder& folder, Draft& draft);

/// Makes a tile of each module. A tile that is listed under its name adds to what is derived.
void settle_modules(const ModuleKit& kit, Draft& draft, const InputOptions& options);

}  // namespace tilewright

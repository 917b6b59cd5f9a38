#pragma once

#include <filesystem>
#include <span>

#include "content/content.hpp"
#include "formats/io/provenance.hpp"
#include "tilewright/input.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// Reads a recipe, or bare files with their defaults, and then applies the options.
Content load_recipe(std::span<const std::filesystem::path> inputs, const InputOptions& options);

/// Reads a sample or a result: .json, a picture, .csv, a .txt or a Tiled map.
Map load_map(const std::filesystem::path& path);

struct StoredResult {
  Map map;
  Provenance provenance;
};

/// The same, for a result of this recipe on that grid, to which a Tiled map is matched. Such a map
/// gives the grid its own stagger.
StoredResult load_result(const std::filesystem::path& path, const Content& content, Grid& grid);

Provenance load_provenance(const std::filesystem::path& path, const Content& content);

}  // namespace tilewright

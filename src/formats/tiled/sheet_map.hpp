// A Tiled map for a result whose rules did not come from Tiled, and which so has no tile set.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "content/grid.hpp"
#include "content/image.hpp"
#include "formats/io/companions.hpp"
#include "formats/tiled/stacks.hpp"

namespace tilewright {

/// Writes the art, which is all of one size, as a sheet beside the output. Returns an empty map
/// that uses the sheet, and in which each tile has its name.
TiledSource write_tile_sheet(std::span<const std::string> names, std::span<const Image> art,
                             const Grid& grid, const std::filesystem::path& output,
                             const CompanionSink& beside);

}  // namespace tilewright

// Rules from pictures of tiles: a folder of them, a sheet, or a screenshot of a level.
#pragma once

#include "formats/io/files.hpp"
#include "settle/draft.hpp"

namespace tilewright {

// These two take the options that they use out of `options`.

/// A tile for each picture, named after its file, which is also its place.
Draft draft_of_tile_folder(const fs::path& folder, InputOptions& options);

/// Cuts the pictures by `options.tile_size`. A sheet's tiles get sockets, and a level is a sample.
Draft draft_of_cut_pictures(std::span<const fs::path> paths, InputOptions& options);

}  // namespace tilewright

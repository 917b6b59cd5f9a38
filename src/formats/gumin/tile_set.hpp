// The XML tile sets of Maxim Gumin's WaveFunctionCollapse.
#pragma once

#include "content/content.hpp"
#include "formats/io/files.hpp"

namespace tilewright {

/// Reads NAME.xml with its art in NAME/, or NAME/data.xml with its art beside it. The grid is left
/// for the caller to set.
Content load_gumin_tile_set(const fs::path& path, const std::optional<std::string>& subset);

}  // namespace tilewright

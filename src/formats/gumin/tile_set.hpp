// The XML tile sets of Maxim Gumin's WaveFunctionCollapse.
#pragma once

#include <filesystem>

#include "content/content.hpp"

namespace tilewright {

/// Reads NAME.xml with its art in NAME/, or NAME/data.xml with its art beside it. The grid is left
/// for the caller to set.
Content load_gumin_tile_set(const std::filesystem::path& path,
                            const std::optional<std::string>& subset);

}  // namespace tilewright

// A recipe that stands on its own, and says how it is searched.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "engine/source.hpp"

namespace tilewright {

/// As Content::search holds it: the seed, and whatever else bears on the cells.
std::shared_ptr<const Json> written_search(const SearchOptions& options);

/// Writes the recipe of the source, or a changed copy of it, with all the files that it needs in a
/// folder beside it, NAME.files. The layers `files` and `no_files` define this.
std::vector<std::filesystem::path> save_recipe(const Content& content, const Source& source,
                                               const std::filesystem::path& path);

}  // namespace tilewright

// The files that hold a map, told apart by their extensions. load.hpp declares `load_map`.
#pragma once

#include <filesystem>

#include "content/content.hpp"

namespace tilewright {

/// Reads a file as one more of the recipe's samples.
void add_sample_file(const std::filesystem::path& path, Content& content);

/// Reads a result that is to be completed.
Map load_partial(const std::filesystem::path& path, Content& content);

}  // namespace tilewright

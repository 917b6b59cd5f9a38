#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "content/content.hpp"

namespace tilewright {

/// Writes a recipe that is read back as the same, whatever it was read from. Pictures and maps that
/// have no file of their own go in a folder beside it, NAME.files. With `sources`, the absolute
/// paths of the files that it was read from, so does all else that it needs. Gives the files
/// written, none of which replaces one of `inputs`.
std::vector<std::filesystem::path> write_recipe(
    const Content& content, const std::filesystem::path& path,
    std::vector<std::filesystem::path> inputs,
    const std::optional<std::vector<std::filesystem::path>>& sources = {});

}  // namespace tilewright

#pragma once

#include <filesystem>

#include "engine/source.hpp"

namespace tilewright {

/// Writes a recipe that gives the same rules, for the user to edit. Pairs that were learnt, or that
/// follow from symmetry letters, are spelt out.
std::vector<std::filesystem::path> write_derived_recipe(const Source& source,
                                                        const std::filesystem::path& path);

}  // namespace tilewright

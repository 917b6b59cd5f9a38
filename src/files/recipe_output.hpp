#pragma once

#include <filesystem>

#include "run/source.hpp"

namespace tilewright {

/// Writes a recipe that gives the same rules, for the user to edit. Pairs that were learnt, or that
/// follow from symmetry letters, are spelt out.
std::vector<std::filesystem::path> write_derived_recipe(const Source& source,
                                                        const std::filesystem::path& path);

/// Writes the source's content, or a changed copy of it, with all the files that it needs in a
/// folder beside it, NAME.files.
std::vector<std::filesystem::path> write_whole_recipe(const Content& content, const Source& source,
                                                      const std::filesystem::path& path);

}  // namespace tilewright

#pragma once

#include <filesystem>
#include <vector>

namespace tilewright {

/// The path itself if it exists. Otherwise the one that differs from it only in Unicode normal
/// form, if there is one: a Mac gives its files other bytes than a keyboard gives their names.
std::filesystem::path spelt_on_disk(const std::filesystem::path& path);

/// In an order that does not depend on their normal form.
void sort_by_name(std::vector<std::filesystem::path>& paths);

}  // namespace tilewright

#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "api/source_files.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

/// Compiles the recipe that `read` makes with these options, and reads the background they name.
/// Paths that it is given later start at `folder`. `earlier` are files that were read before.
std::shared_ptr<const Source> load_source(const std::function<Content()>& read,
                                          const InputOptions& options, std::filesystem::path folder,
                                          const std::vector<std::filesystem::path>& earlier = {});

}  // namespace tilewright

#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "engine/jobs.hpp"
#include "formats/io/companions.hpp"

namespace tilewright {

/// Grows the shapes of one seed, and writes them if they are solved.
Outcome produce_shapes(const std::filesystem::path& example, const ShapeOptions& options,
                       std::span<const std::filesystem::path> outputs, int scale,
                       std::shared_ptr<CompanionUsers> users, const Progress& progress);

}  // namespace tilewright

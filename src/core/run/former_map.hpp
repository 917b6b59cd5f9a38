#pragma once

#include <cstdint>
#include <span>

#include "model/model.hpp"
#include "search/healing/healing.hpp"

namespace tilewright {

/// A wish for each decided position of a map on this grid: that it keeps its value.
Preferences preferences_for(const Grid& grid, const Model& model,
                            std::span<const std::int32_t> cells);

}  // namespace tilewright

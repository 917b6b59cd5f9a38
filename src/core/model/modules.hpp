#pragma once

#include <vector>

#include "model/restrictions.hpp"

namespace tilewright {

/// Keeps each part of a module away from where its next part would lie outside the output.
std::vector<Restriction> whole_modules(const Grid& grid, const Model& model);

}  // namespace tilewright

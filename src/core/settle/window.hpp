#pragma once

#include "content/content.hpp"

namespace tilewright {

/// Fails unless the window suits the recipe's grid and symmetry, which are settled. Leaves it one
/// number if it is as long on every axis, and otherwise one for each.
void settle_window(Content& content);

}  // namespace tilewright

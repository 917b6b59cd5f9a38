#pragma once

#include "settle/draft.hpp"

namespace tilewright {

/// Checks what a recipe says of its grid, and makes the cells of one that has a size of its own.
void lay_grid(GridOptions options, Draft& draft);

/// Gives the recipe's grid its size, wrapping and outline. Its learning must be settled already.
void settle_grid(Draft& draft, const InputOptions& options);

}  // namespace tilewright

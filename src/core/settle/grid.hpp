#pragma once

#include "settle/draft.hpp"

namespace tilewright {

/// Gives the recipe's grid its size, wrapping and outline. Its learning must be settled already.
void settle_grid(Draft& draft, const InputOptions& options);

}  // namespace tilewright

#pragma once

#include "settle/draft.hpp"

namespace tilewright {

/// Once every file is read: gives Tiled's tiles their art, tags and turns, and sets the defaults.
void describe_tiled_tiles(Draft& draft, const InputOptions& options);

}  // namespace tilewright

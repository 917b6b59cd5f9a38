#pragma once

#include <string>

#include "content/content.hpp"
#include "search/search.hpp"

namespace tilewright {

/// The solver's tiles for a background that the user gave. Fails unless it wraps and keeps the
/// rules.
Background background_from(const Painting& given, const Content& content);

/// Fails unless the background repeats a whole number of times along each axis that wraps.
void check_repeats_on(const Background& background, const Grid& grid);

}  // namespace tilewright

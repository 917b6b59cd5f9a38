// Keys and options that do no harm, but that nothing uses. Each gets a warning that names it. They
// are not refused, since editors leave them behind, and one recipe serves for many sizes.
#pragma once

#include <string>
#include <vector>

#include "run/source.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// Those that are idle however the recipe is used.
std::vector<std::string> idle_keys(const Source& source);

/// Those that are idle in a search for a whole map, or for a part of a world.
std::vector<std::string> idle_in_map(const Content& content, const SearchOptions& options);
std::vector<std::string> idle_in_world(const SearchOptions& options);

}  // namespace tilewright

// A map that is turned or mirrored has its tiles turned too, by their flip bits. A way is one of
// those that `symmetry` counts: so many turns anticlockwise, each by one side, and then perhaps a
// mirror image from left to right.
#pragma once

#include "content/content.hpp"
#include "formats/tiled/stacks.hpp"

namespace tilewright {

/// Fills in what the samples' tiles become in each of so many ways. Fails if flips cannot show one
/// of those, or if a tile set does not allow it.
void turn_tiles(Content& content, int symmetry);

/// Where the recipe turns its tiles, flips that look the same are one tile. This names the stacks
/// with the flips by which the rules know them.
std::vector<std::string> usual_names(const Content& content, std::vector<std::string> stacks);

}  // namespace tilewright

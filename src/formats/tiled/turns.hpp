// A map that is turned or mirrored has its tiles turned too, by their flip bits.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/content.hpp"
#include "formats/tiled/stacks.hpp"

namespace tilewright {

/// Fills in what the samples' tiles become in each of so many ways. Fails if flips cannot show one
/// of those, or if a tile set does not allow it.
void turn_tiles(Content& content, int symmetry);

/// The stacks with those names. Where the recipe turns its tiles, flips that look the same are one
/// tile, and each has the flips by which the rules know it.
std::vector<Stack> usual_stacks(const Content& content, const StackNames& names,
                                std::span<const std::string> stacks, std::string_view place);

}  // namespace tilewright

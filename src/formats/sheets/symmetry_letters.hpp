// The symmetry letters of Gumin's tile sets, and whether a tile's art bears its letter out.
#pragma once

#include <optional>
#include <string>

#include "content/content.hpp"

namespace tilewright {

/// The variant that a tile becomes after `move % 4` quarter turns, and from 4 on a mirroring.
int variant_after(Letter letter, int move);

int count_variants(Letter letter);

/// Says which letter the art has, if its edges lack a symmetry that the tile's letter claims, or if
/// it is more symmetric to the last pixel. Ornament within the edges is no fault, and nor are
/// variants that look alike if the neighbours tell them apart: `highest_named` is the last they
/// name.
std::optional<std::string> letter_warning(const TileEntry& tile, int highest_named);

}  // namespace tilewright

// Pictures of levels, cut into tiles and learnt from as samples.
#pragma once

#include <span>

#include "formats/sheets/cutting.hpp"
#include "settle/draft.hpp"

namespace tilewright {

/// A level uses its tiles again and again, and a sheet shows each about once.
bool tiles_repeat(std::span<const CutPicture> pictures, double tolerance);

/// For a JPEG, whose noise hides how far it has scrolled. Fails if it has parts of tiles.
void require_whole_tiles(const CutPicture& level);

Draft draft_of_levels(std::span<const CutPicture> levels, double tolerance, int symmetry);

}  // namespace tilewright

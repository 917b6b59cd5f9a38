// Results as Tiled maps, and the pictures of those.
#pragma once

#include "files/format_table.hpp"

namespace tilewright {

void check_suits_tiled(const Source& source, const Destination& output);

/// Rules that did not come from Tiled have no tile set, so their art is written beside the map, as
/// NAME.tiles.png.
void write_tiled_map(const RunState& run, const OpenOutput& output);

// These two are for a source whose recipe has `tiled`.

Extent tiled_extent(const Source& source, int scale);
Image draw_tiled(const Source& source, const Map& map, int scale);

}  // namespace tilewright

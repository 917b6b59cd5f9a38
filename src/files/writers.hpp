// The writers in the table of formats that need more of a run than its map.
#pragma once

#include "files/format_table.hpp"

namespace tilewright {

// Results as 3D models: .glb, .obj and .vox.

/// For .glb and .obj.
void check_mesh_file(const Source& source, const Destination& output);
void write_glb_file(const RunState& run, const OpenOutput& output);
/// Also writes its materials and textures beside it.
void write_obj_file(const RunState& run, const OpenOutput& output);

void check_vox_file(const Source& source, const Destination& output);
void write_vox_file(const RunState& run, const OpenOutput& output);

// Results as Tiled maps, and the pictures of those.

void check_suits_tiled(const Source& source, const Destination& output);

/// Rules that did not come from Tiled have no tile set, so their art is written beside the map, as
/// NAME.tiles.png.
void write_tiled_map(const RunState& run, const OpenOutput& output);

// These two are for a source whose recipe has `tiled`.

Extent tiled_extent(const Source& source, int scale);
Image draw_tiled(const Source& source, const Map& map, int scale);

}  // namespace tilewright

// Results as 3D models: .glb, .obj and .vox.
#pragma once

#include "files/format_table.hpp"

namespace tilewright {

/// For .glb and .obj.
void check_mesh_file(const Source& source, const Destination& output);
void write_glb_file(const RunState& run, const OpenOutput& output);
/// Also writes its materials and textures beside it.
void write_obj_file(const RunState& run, const OpenOutput& output);

void check_vox_file(const Source& source, const Destination& output);
void write_vox_file(const RunState& run, const OpenOutput& output);

}  // namespace tilewright

// Results as 3D models: .glb, .obj and .vox.
#pragma once

#include "files/outputs.hpp"

namespace tilewright {

/// For .glb and .obj.
void check_mesh_file(const Source& source, const Destination& output);
void encode_glb_file(const RunState& run, const Destination& output, const Sink& sink,
                     const CompanionSink& beside);
/// Also writes its materials and textures beside it.
void encode_obj_file(const RunState& run, const Destination& output, const Sink& sink,
                     const CompanionSink& beside);

void check_vox_file(const Source& source, const Destination& output);
void encode_vox_file(const RunState& run, const Destination& output, const Sink& sink,
                     const CompanionSink& beside);

}  // namespace tilewright

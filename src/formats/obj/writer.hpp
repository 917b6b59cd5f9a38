// Wavefront OBJ, as the output of a map.
#pragma once

#include "content/polygons.hpp"
#include "formats/io/companions.hpp"
#include "formats/io/sink.hpp"
#include "mesh/stage.hpp"

namespace tilewright {

/// Its materials go in STEM.mtl, and their textures in STEM-1.png and so on.
void encode_obj(const Stage& stage, const Sink& sink, const CompanionSink& beside);
/// The faces share their vertices. One with holes is written as triangles.
void encode_obj(const Polygons& shapes, const Sink& sink, const CompanionSink& beside);

}  // namespace tilewright

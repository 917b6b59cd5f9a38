// Wavefront OBJ: as the cells of a grid, as a figure, and as the output of a map. Its y is up, so y
// and z are swapped on the way in and out.
#pragma once

#include "content/polygons.hpp"
#include "formats/io/companions.hpp"
#include "formats/io/sink.hpp"
#include "mesh/stage.hpp"

namespace tilewright {

/// The file's triangles and quads in its own order. Vertices at one position are one vertex. The
/// mesh is a manifold, wound one way, or the error says why not.
Mesh decode_obj(std::string_view bytes, std::string_view place);

/// The file's faces, cut into triangles. A material has one colour: the mean of what its .mtl file,
/// its texture and its vertices give it.
Figure load_obj_figure(const std::filesystem::path& path);

/// Its materials go in STEM.mtl, and their textures in STEM-1.png and so on.
void encode_obj(const Stage& stage, const Sink& sink, const CompanionSink& beside);
/// The faces share their vertices. One with holes is written as triangles.
void encode_obj(const Polygons& shapes, const Sink& sink, const CompanionSink& beside);

}  // namespace tilewright

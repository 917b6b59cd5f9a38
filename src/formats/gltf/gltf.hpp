// glTF 2.0. Its y is up and its z is toward the viewer, so the two are swapped on the way in and
// out.
#pragma once

#include <filesystem>

#include "formats/gltf/material.hpp"
#include "formats/io/sink.hpp"
#include "mesh/stage.hpp"

namespace tilewright {

/// Swaps y and z. It is a mirror image, so it also turns glTF's anticlockwise triangles clockwise.
inline const Placement swap_y_and_z{{1, 0, 0, 0, 0, 1, 0, 1, 0}};

/// The file's scene as one figure, or with `split`, each object at its top as a figure of its own.
std::vector<Figure> load_gltf(const std::filesystem::path& path, bool split, FinishShelf& shelf);

/// On a lattice each figure is stored once, and each cell is a node that refers to it. On a mesh
/// each cell's figure is bent to it, and they are joined into one.
void encode_glb(const Stage& stage, const Sink& sink);
/// As one mesh.
void encode_glb(std::span<const Piece> pieces, const Sink& sink);

}  // namespace tilewright

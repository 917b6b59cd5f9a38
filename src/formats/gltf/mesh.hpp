// The primitives of glTF meshes, as pieces.
#pragma once

#include <span>

#include "formats/gltf/file.hpp"
#include "mesh/stage.hpp"

namespace tilewright {

/// From the counts that the file states, since a small file may use one mesh many times.
void check_gltf_size(const GltfFile& file);

/// The placements of a node's mesh within the node: several with EXT_mesh_gpu_instancing.
std::vector<Placement> instances_of(const GltfFile& file, const tinygltf::Node& node);

/// A node's, within its parent.
Placement placement_of(const tinygltf::Node& node);
/// Sixteen numbers, column by column.
Placement placement_of(std::span<const float> matrix);

/// With its morph targets at these weights, and with no normals if the file has none. Points and
/// lines give no triangles.
Piece read_primitive(const GltfFile& file, const tinygltf::Primitive& primitive,
                     std::span<const double> weights, std::shared_ptr<const Finish> finish);

/// Moves each vertex by the joints that hold it.
void apply_skin(const GltfFile& file, const tinygltf::Primitive& primitive,
                std::span<const Placement> joints, Piece& piece);

/// Each triangle is flat, and has vertices of its own.
Piece faceted(const Piece& piece);

}  // namespace tilewright

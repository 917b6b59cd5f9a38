// The meshes of glTF nodes, as pieces.
#pragma once

#include "formats/gltf/file.hpp"
#include "mesh/stage.hpp"

namespace tilewright {

/// From the counts that the file states, since a small file may use one mesh many times.
void check_gltf_size(const GltfFile& file);

/// A node's, within its parent.
Placement placement_of(const tinygltf::Node& node);
/// The placements of a node's mesh within the node: several with EXT_mesh_gpu_instancing.
std::vector<Placement> instances_of(const GltfFile& file, const tinygltf::Node& node);

/// One use of a mesh.
struct MeshPose {
  std::span<const double> weights;  ///< of its morph targets
  std::vector<Placement> instances;
  std::vector<Placement> joints;  ///< a skinned primitive follows these in place of the instances
};

/// It is faceted if the file has no normals. Points and lines give no triangles.
Piece read_primitive(const GltfFile& file, const tinygltf::Primitive& primitive,
                     const MeshPose& pose, std::shared_ptr<const Finish> finish);

}  // namespace tilewright

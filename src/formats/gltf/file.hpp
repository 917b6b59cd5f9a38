// A glTF 2.0 file, .gltf or .glb. tinygltf parses its scenes, meshes and textures. Its buffers and
// images are read here, as all inputs are, and its materials stay as JSON.
#pragma once

#include <filesystem>

#include "content/figure.hpp"
#include "formats/gltf/tinygltf.hpp"
#include "json/json_node.hpp"

namespace tilewright {

/// Past this, areas would overflow.
inline constexpr double largest_gltf_number = 1e9;

/// An index into the file's `list`, which has `count` items.
std::size_t gltf_index(const JsonNode& index, std::size_t count, std::string_view list);
float gltf_number(const JsonNode& node);
std::vector<float> gltf_numbers(const JsonNode& list, std::size_t count);

class GltfFile {
 public:
  /// Fails, naming the place in the JSON, unless the version and the required extensions are known,
  /// and all but the materials have valid indices, types and buffer views.
  explicit GltfFile(const std::filesystem::path& path);
  GltfFile(const GltfFile&) = delete;
  GltfFile& operator=(const GltfFile&) = delete;

  [[nodiscard]] const tinygltf::Model& model() const { return model_; }
  /// As it was written, so that what the model has no field for is not lost.
  [[nodiscard]] const JsonNode& material(int index) const { return materials_[index]; }

  [[nodiscard]] const std::string& place() const { return place_; }
  /// "kit.glb: nodes[2]"
  [[nodiscard]] std::string place(std::string_view list, std::size_t index) const;

  /// The bytes of a buffer view.
  [[nodiscard]] std::string_view view(int index) const;
  /// Its bytes as they are stored.
  [[nodiscard]] std::string image(int index) const;
  /// Fails unless the accessor has `count` elements, of `least` to `most` numbers each.
  [[nodiscard]] VertexValues values(int accessor, std::size_t count, std::size_t least,
                                    std::size_t most) const;

 private:
  std::filesystem::path folder_;
  std::string place_;
  Json json_;
  /// These two point into `json_`.
  std::vector<JsonNode> materials_;
  std::vector<JsonNode> images_;
  std::vector<std::string> buffers_;
  tinygltf::Model model_;
};

}  // namespace tilewright

// A glTF 2.0 file, .gltf or .glb, as tinygltf loads it. Every index in its model is valid.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "content/figure.hpp"
#include "formats/gltf/tinygltf.hpp"
#include "json/json_node.hpp"

namespace tilewright {

class GltfFile {
 public:
  /// In one file, counting each use of a mesh.
  static constexpr std::size_t most_values = 1 << 24;

  explicit GltfFile(const std::filesystem::path& path);
  GltfFile(const GltfFile&) = delete;
  GltfFile& operator=(const GltfFile&) = delete;
  ~GltfFile() = default;

  [[nodiscard]] const tinygltf::Model& model() const { return model_; }
  /// As it was written, so that what the model has no field for is not lost.
  [[nodiscard]] const JsonNode& material(int index) const { return materials_[index]; }

  [[nodiscard]] const std::string& place() const { return place_; }
  /// "kit.glb: nodes[2]"
  [[nodiscard]] std::string place(std::string_view list, std::size_t index) const;

  /// Its bytes as they are stored.
  [[nodiscard]] std::string image(int index) const;

  /// Fails unless the accessor has `count` elements, of `least` to `most` numbers each.
  [[nodiscard]] VertexValues values(int accessor, std::size_t count, std::size_t least,
                                    std::size_t most) const;

 private:
  /// Where the elements of an accessor, or of a part of a sparse one, are stored.
  struct Elements {
    int view = 0;
    std::size_t start = 0;
    int type = 0;
    std::size_t count = 0;
    std::size_t width = 1;
    bool normalised = false;
  };

  void load(const std::string& json, std::string_view binary);
  [[nodiscard]] std::string fetch(std::string_view uri, std::string_view place) const;
  [[nodiscard]] std::string buffer(std::size_t index) const;
  [[nodiscard]] std::string_view view(int index) const;
  [[nodiscard]] std::vector<float> read(const Elements& elements, std::string_view place) const;

  std::filesystem::path folder_;
  std::string place_;
  Json json_;
  std::vector<JsonNode> materials_;
  std::vector<JsonNode> buffers_;
  tinygltf::Model model_;
};

}  // namespace tilewright

// glTF's materials. Each is kept as it was written, so that the output has all that the input had.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "content/figure.hpp"
#include "json/json_node.hpp"
#include "json/json_text.hpp"

namespace tilewright {

class GltfFile;

/// The finishes of a kit. Its files tend to repeat a material or a picture, which is then kept and
/// decoded only once.
class FinishShelf {
 public:
  /// Below 0, glTF's default material.
  std::shared_ptr<const Finish> finish(const GltfFile& file, int index);

 private:
  struct Stored {
    std::shared_ptr<const std::string> bytes;
    std::shared_ptr<const Image> image;
  };

  Stored& store(const GltfFile& file, int image);
  Texture texture(const GltfFile& file, const JsonNode& use);
  void read_look(const GltfFile& file, const JsonNode& material, Finish& finish);

  std::multimap<std::string, std::shared_ptr<const Finish>> finishes_;
  std::map<std::string_view, Stored> pictures_;
};

/// The material of a finish that was read from glTF. `number` gives each of its textures an index,
/// and the names of the extensions that it uses are added to `extensions`.
JsonText kept_material(const Finish& finish,
                       const std::function<std::size_t(const TextureFile&)>& number,
                       std::set<std::string>& extensions);

/// "png", "jpeg" or "webp", and empty for any other bytes.
std::string_view texture_format(std::string_view bytes);

}  // namespace tilewright

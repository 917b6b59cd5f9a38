// The materials of an OBJ file, from its .mtl libraries.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "content/figure.hpp"
#include "formats/obj/file.hpp"

namespace tilewright {

class ObjMaterials {
 public:
  /// A mesh is often passed on without its library or its pictures, and is no worse an example for
  /// that.
  ObjMaterials(const ObjFile& file, const std::filesystem::path& folder);

  /// For what follows `usemtl`. One that no library has is grey.
  std::shared_ptr<const Finish> finish(const std::string& name);

 private:
  struct Material {
    Finish finish;
    std::filesystem::path picture;
    std::shared_ptr<const Finish> loaded;
  };

  void read_library(const std::filesystem::path& path);

  std::map<std::string, Material> materials_;
  /// The names that have a hash in them, by what comes before it.
  std::map<std::string, std::string> hashed_;
  std::map<std::filesystem::path, std::shared_ptr<const Image>> pictures_;
};

}  // namespace tilewright

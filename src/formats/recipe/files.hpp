// The files that a recipe names, as it is being written.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/image.hpp"
#include "formats/io/companions.hpp"
#include "json/json_text.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

struct TiledMap;

/// New files go in a folder beside the recipe, STEM.files. Each function gives what the recipe is
/// to say.
class RecipeFiles {
 public:
  using Path = std::filesystem::path;

  /// With `sources`, the absolute paths of all that was read, no file is named where it is. Each is
  /// copied to the folder.
  RecipeFiles(Path content, const std::string& stem, std::optional<std::vector<Path>> sources);

  [[nodiscard]] bool copies() const { return sources_.has_value(); }

  /// A file that names no other.
  JsonText lone(const Path& file);
  /// One that may, as a glTF model does.
  JsonText linked(const Path& file);
  JsonText tiled(const TiledMap& map);
  JsonText picture(const Image& image, std::string name);
  /// An object with "rows", "layers" or "file", which is read back with its names in their order.
  JsonText map(const Map& map, std::string name, bool as_picture = false);

  /// What is to go in the folder.
  std::vector<Companion> companions() &&;

 private:
  JsonText add(const Path& file, std::string bytes);
  Path new_path(std::string name, std::string_view extension);
  /// Copies all the sources, as they lie to each other, and gives the folder that holds them.
  const Path& copy_sources();
  [[nodiscard]] Path copy_of(const Path& source);

  Path content_;
  Path folder_;
  std::optional<std::vector<Path>> sources_;
  std::optional<Path> root_;
  int numbered_ = 0;
  /// By their paths within the folder.
  std::map<Path, std::string> waiting_;
};

}  // namespace tilewright

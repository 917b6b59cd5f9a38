// The files that a recipe names, as it is being written.
#pragma once

#include "content/content.hpp"
#include "formats/io/companions.hpp"
#include "json/json_text.hpp"

namespace tilewright {

struct TiledMap;

/// New files go in a folder beside the recipe, STEM.files. Each function gives what the recipe is
/// to say.
class RecipeFiles {
 public:
  /// With `sources`, the absolute paths of all that was read, no file is named where it is. Each is
  /// copied to the folder.
  RecipeFiles(fs::path recipe, const std::string& stem,
              std::optional<std::vector<fs::path>> sources);

  [[nodiscard]] bool copies() const { return sources_.has_value(); }

  /// A file that names no other.
  JsonText lone(const fs::path& file);
  /// One that may, as a glTF model does.
  JsonText linked(const fs::path& file);
  JsonText tiled(const TiledMap& map);
  JsonText picture(const Image& image, std::string name);
  /// An object with "rows", "layers" or "file", which is read back with its names in their order.
  JsonText map(const Map& map, std::string name, bool as_picture = false);

  /// What is to go in the folder.
  std::vector<Companion> companions() &&;

 private:
  JsonText add(const fs::path& file, std::string bytes);
  fs::path new_path(std::string name, std::string_view extension);
  /// Copies all the sources, as they lie to each other, and gives the folder that holds them.
  const fs::path& copy_sources();
  [[nodiscard]] fs::path copy_of(const fs::path& source);

  fs::path recipe_;
  fs::path folder_;
  std::optional<std::vector<fs::path>> sources_;
  std::optional<fs::path> root_;
  int numbered_ = 0;
  /// By their paths within the folder.
  std::map<fs::path, std::string> waiting_;
};

/// A recipe that is read back as the same, whatever it was read from.
JsonText json_of_recipe(const Content& content, RecipeFiles& files);

}  // namespace tilewright

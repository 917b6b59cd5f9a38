#include "engine/saved_recipe.hpp"

#include <algorithm>
#include <vector>

#include "base/fail.hpp"
#include "files/outputs.hpp"
#include "formats/io/files.hpp"
#include "formats/recipe/writer.hpp"
#include "formats/tiled/document.hpp"

namespace tilewright {

std::vector<std::filesystem::path> save_recipe(const Content& content, const Source& source,
                                               const std::filesystem::path& path) {
  if (extension_of(path) != ".json") fail(path.string(), "a recipe is written as .json");
  std::vector<std::filesystem::path> sources = source.files().read;
  // Recipes and results are written anew.
  std::erase_if(sources, [](const std::filesystem::path& file) {
    return extension_of(file) == ".json" && !is_tiled_file(file);
  });
  return write_recipe(content, path, inputs_of(source), sources);
}

}  // namespace tilewright

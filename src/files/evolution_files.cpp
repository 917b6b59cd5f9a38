#include "base/fail.hpp"
#include "engine/internals.hpp"
#include "engine/names.hpp"
#include "engine/saved_recipe.hpp"
#include "evolution/plot.hpp"
#include "files/outputs.hpp"
#include "formats/io/files.hpp"
#include "tilewright/evolution.hpp"

namespace tilewright {

std::vector<std::filesystem::path> Evolution::save(const std::filesystem::path& path) const {
  const std::shared_ptr<const Source> source = Internals::source_of(best());
  if (extension_of(path) == ".json") return save_recipe(source->content(), *source, path);
  if (extension_of(path) != ".png") {
    fail(path.string(), "an evolved recipe is written as .json, and its plot as .png");
  }
  return save_png(
      *source, plot_history(history(), goal().measure ? "fitness" : name_of(goal().metric)), path);
}

}  // namespace tilewright

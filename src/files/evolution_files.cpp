#include "base/fail.hpp"
#include "base/names.hpp"
#include "evolution/plot.hpp"
#include "files/outputs.hpp"
#include "files/recipe_output.hpp"
#include "formats/io/files.hpp"
#include "run/internals.hpp"
#include "tilewright/evolution.hpp"

namespace tilewright {

std::vector<std::filesystem::path> Evolution::save(const std::filesystem::path& path) const {
  const std::shared_ptr<const Source> source = Internals::source_of(best());
  if (extension_of(path) == ".json") return write_whole_recipe(source->content(), *source, path);
  if (extension_of(path) != ".png") {
    fail(path.string(), "an evolved recipe is written as .json, and its plot as .png");
  }
  return save_png(
      *source, plot_history(history(), goal().measure ? "fitness" : name_of(goal().metric)), path);
}

}  // namespace tilewright

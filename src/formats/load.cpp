#include "formats/load.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "colours/quantise.hpp"
#include "content/colour_names.hpp"
#include "formats/all_formats.hpp"
#include "formats/gumin/tile_set.hpp"
#include "formats/io/files.hpp"
#include "formats/map_files.hpp"
#include "formats/modules/modules.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/sheets/sheets.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/input.hpp"
#include "recipe/finish.hpp"
#include "recipe/reader.hpp"
#include "settle/draft.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

/// A recipe or a tile set, as opposed to a sample.
bool states_rules(const fs::path& path, const InputOptions& options) {
  if (is_folder(path)) return true;
  if (is_tiled_file(path)) return states_tiled_rules(path, options);
  return extension_of(path) == ".json" || extension_of(path) == ".xml";
}

Draft draft_of_gumin_tile_set(const fs::path& path, const InputOptions& options) {
  return {load_gumin_tile_set(path, options.subset), {.subset = options.subset}};
}

/// The older layout keeps data.xml in the folder of art, and the newer NAME.xml beside it.
std::optional<fs::path> gumin_tile_set_of(const fs::path& folder) {
  const fs::path named = folder.has_filename() ? folder : folder.parent_path();
  for (const fs::path& path : {named / "data.xml", fs::path(named).concat(".xml")}) {
    if (std::error_code ignored; fs::exists(path, ignored)) return path;
  }
  return std::nullopt;
}

Draft draft_of_folder(const fs::path& folder, InputOptions& options) {
  // To give a tolerance is to ask for rules from the art.
  const std::optional<fs::path> listed = gumin_tile_set_of(folder);
  if (listed && !options.tolerance) return draft_of_gumin_tile_set(*listed, options);
  if (are_modules({&folder, 1})) return draft_of_modules({&folder, 1});
  if (holds_obj_models(folder)) {
    fail(folder.string(), "modules are not read from .obj files; export them as .glb or .gltf");
  }
  if (!pictures_in(folder).empty()) return draft_of_tile_folder(folder, options);
  fail(folder.string(),
       "this folder holds no pictures, no models and no data.xml, so it is not a tile set");
}

Draft draft_of_rules(const fs::path& path, InputOptions& options) {
  if (is_folder(path)) return draft_of_folder(path, options);
  if (is_tiled_file(path)) return draft_of_tiled_rules(path, options);
  if (extension_of(path) == ".json") return load_recipe_json(path, all_formats());
  return draft_of_gumin_tile_set(path, options);
}

Draft draft_of_samples(std::span<const fs::path> paths) {
  Draft draft;
  for (const fs::path& path : paths) add_sample_file(path, draft.content);
  // Pixels can be turned and wrapped at will. Named tiles often cannot.
  draft.usual_model = is_picture_file(paths.front()) ? ModelType::overlapping : ModelType::tiled;
  draft.content.learning.keep_ends = draft.content.learning.equal_weights =
      extension_of(paths.front()) == ".txt" && !draft.content.from_levels && draft.content.empty;
  if (extension_of(paths.front()) == ".vox") {
    // A model stands on the ground and ends at its box. Its empty space is so common that, weighed
    // by its count, it would fill the map.
    draft.usual_model = ModelType::overlapping;
    draft.stated.wrap_input = false;
    draft.content.learning.keep_ends = draft.content.learning.equal_weights = true;
  }
  return draft;
}

Draft draft_of_pictures(std::span<const fs::path> paths, std::optional<int> colours) {
  std::vector<Image> pictures;
  for (const fs::path& path : paths) pictures.push_back(load_picture(path, limits::sample_cells));
  limit_colours(pictures, colours, paths.front().string());
  Draft draft;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    draft.content.samples.push_back({map_of_colours(pictures[index]), paths[index].string()});
    note_animation(paths[index], draft.content.warnings);
  }
  return draft;
}

/// Takes the options that say how to read these files out of `options`.
Draft draft_of(std::span<const fs::path> inputs, InputOptions& options) {
  if ((inputs.size() > 1 || !is_folder(inputs[0])) && are_modules(inputs))
    return draft_of_modules(inputs);
  const auto rules = std::ranges::find_if(
      inputs, [&](const fs::path& path) { return states_rules(path, options); });
  if (rules != inputs.end()) {
    if (inputs.size() == 1) return draft_of_rules(*rules, options);
    fail(rules->string(), "a recipe or a tile set must be the only input; only samples combine");
  }
  if (!std::ranges::all_of(inputs, is_picture_file)) return draft_of_samples(inputs);
  if (!options.tile_size.empty()) return draft_of_cut_pictures(inputs, options);
  return draft_of_pictures(inputs, std::exchange(options.colours, std::nullopt));
}

}  // namespace

Content load_recipe(std::span<const fs::path> inputs, const InputOptions& options) {
  if (inputs.empty()) fail("", "no input is given");
  InputOptions rest = options;
  if (rest.subset) rest.subset = composed(*rest.subset);
  Draft draft = draft_of(inputs, rest);
  return finish_draft(std::move(draft), inputs.front().string(), rest, &all_formats());
}

}  // namespace tilewright

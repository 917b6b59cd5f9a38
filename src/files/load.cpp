// From input files to a Source.

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "colours/colours.hpp"
#include "content/colour_names.hpp"
#include "files/jobs.hpp"
#include "files/writers.hpp"
#include "formats/gumin/gumin.hpp"
#include "formats/modules/modules.hpp"
#include "formats/obj/obj.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/sheets/sheets.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/input.hpp"
#include "model/space.hpp"
#include "recipe/read_log.hpp"
#include "recipe/reader.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

Painting painting_of(Map map, const fs::path& path) {
  return {.map = std::move(map), .is_picture = is_picture_file(path), .place = path.string()};
}

Painting load_partial(const fs::path& path, Content& content) {
  const auto read = [&] {
    return is_tiled_file(path) ? load_tiled_partial(path, content) : load_map(path, content).map;
  };
  return painting_of(ReadLog::as_partial(path, read), path);
}

constexpr FileReader all_formats{
    .bytes = read_file,
    .art = [](const fs::path& path) { return load_picture(path, limits::sample_cells); },
    .mesh = [](const fs::path& path) { return decode_obj(read_file(path), path.string()); },
    .painting = [](const fs::path& path) { return painting_of(load_map(path).map, path); },
    .partial = load_partial,
    .add_sample = add_sample_file,
    .add_modules = read_modules,
    .use_tiled = use_tiled_file,
    .describe_tiled = describe_tiled_tiles};

/// A recipe or a tile set, as opposed to a sample.
bool states_rules(const fs::path& path, const InputOptions& options) {
  if (is_folder(path)) return true;
  if (is_tiled_file(path)) return states_tiled_rules(path, options);
  return has_extension(path, {".json", ".xml"});
}

Draft draft_of_gumin_tile_set(const fs::path& path, const InputOptions& options) {
  if (is_markov_tile_set(path)) return draft_of_markov_tile_set(path, options.subset);
  return {.content = load_gumin_tile_set(path, options.subset), .subset = options.subset};
}

/// The older layout keeps data.xml in the folder of art, and the newer NAME.xml beside it.
std::optional<fs::path> gumin_tile_set_of(const fs::path& folder) {
  const fs::path named = folder.has_filename() ? folder : folder.parent_path();
  for (const fs::path& path : {named / "data.xml", fs::path(named).concat(".xml")}) {
    if (is_on_disk(path)) return path;
  }
  return std::nullopt;
}

Draft draft_of_folder(const fs::path& folder, InputOptions& options) {
  // To give a tolerance is to ask for rules from the art.
  const std::optional<fs::path> listed = gumin_tile_set_of(folder);
  if (listed && !options.tolerance) return draft_of_gumin_tile_set(*listed, options);
  if (are_modules({&folder, 1})) return draft_of_modules({&folder, 1}, options);
  std::error_code error;
  if (const fs::directory_iterator listing(folder, error); error) {
    fail(folder.string(), "cannot read the folder: {}", error.message());
  }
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
  if (extension_of(path) == ".json") return load_recipe_json(path, all_formats);
  return draft_of_gumin_tile_set(path, options);
}

Draft draft_of_samples(std::span<const fs::path> paths) {
  Draft draft;
  for (const fs::path& path : paths) add_sample_file(path, draft.content);
  // Pixels can be turned and wrapped at will. Named tiles often cannot.
  draft.usual_model = is_picture_file(paths.front()) ? ModelType::overlapping : ModelType::tiled;
  if (const auto set_defaults = format_of(paths.front()).set_defaults) set_defaults(draft);
  return draft;
}

Draft draft_of_pictures(std::span<const fs::path> paths, std::optional<int> colours) {
  Draft draft;
  std::vector<Image> pictures;
  for (const fs::path& path : paths) {
    pictures.push_back(load_picture(path, limits::sample_cells, &draft.content.warnings));
  }
  limit_colours(pictures, colours, paths.front().string());
  for (std::size_t index = 0; index < paths.size(); ++index) {
    draft.content.samples.push_back({map_of_colours(pictures[index]), paths[index].string()});
  }
  return draft;
}

/// Takes the options that say how to read these files out of `options`.
Draft draft_of(std::span<const fs::path> inputs, InputOptions& options) {
  if ((inputs.size() > 1 || !is_folder(inputs[0])) && are_modules(inputs))
    return draft_of_modules(inputs, options);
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

/// Reads a recipe, or bare files with their defaults, and then applies the options.
Content load_inputs(std::span<const fs::path> inputs, InputOptions options) {
  if (inputs.empty()) fail("", "no input is given");
  if (options.subset) options.subset = composed(*options.subset);
  Draft draft = draft_of(inputs, options);
  return finish_draft(std::move(draft), inputs.front().string(), options, &all_formats);
}

/// Fails if the map to complete is a part of a world that would mean something else at 0,0.
void refuse_moved_part(const Content& content, const fs::path& partial) {
  // A Tiled map says for itself which of its rows are shifted.
  const Grid& grid = content.grid;
  const bool may_shift = (grid.alternates(0) || grid.alternates(1)) && !is_tiled_file(partial);
  if (content.steering.regions.empty() && !may_shift) return;
  const auto read_provenance = input_format(partial).read_provenance;
  if (read_provenance == nullptr) return;
  const std::string region = read_provenance({partial, content}).world_region;
  if (region.empty()) return;
  const std::vector<std::int64_t> at = rectangle_named(region, partial.string()).at;
  if (at.size() < 2) return;
  const bool is_moved = !content.steering.regions.empty() && (at[0] != 0 || at[1] != 0);
  if (is_moved ||
      (may_shift && part_of_world(grid, {at[0], at[1]}).stagger.even != grid.stagger.even)) {
    fail(partial.string(),
         "this is the part {} of a world, and a map is completed at 0,0, where {}; to complete it "
         "there all the same, save it as .csv",
         region, is_moved ? "the regions lie otherwise" : "the other rows are shifted");
  }
}

}  // namespace

const FileReader* file_reader() {
  return &all_formats;
}

std::shared_ptr<const Source> load_source(const std::function<Content()>& read,
                                          const InputOptions& options, const fs::path& folder,
                                          const std::vector<fs::path>& earlier) {
  const ReadLog log(earlier);
  Content content = read();
  if (const std::optional<std::string>& word = options.background) {
    content.background =
        format_of(*word).is_output() ? all_formats.painting(*word) : plain_background(*word);
  }
  SourceFiles files{log.paths(), content.tiled ? draw_tiled : nullptr, &all_formats, folder};
  if (!content.steering.reroll.empty()) files.rerolled = log.partial();
  if (const fs::path partial = log.partial(); !partial.empty()) refuse_moved_part(content, partial);
  files.edges_by_option = !options.size.empty() || options.wrap == true;
  return std::make_shared<const Source>(std::move(content),
                                        std::make_shared<SourceFiles>(std::move(files)));
}

Generator Generator::load(const std::vector<fs::path>& inputs, const InputOptions& options) {
  const auto read = [&] { return load_inputs(inputs, options); };
  return Generator(load_source(read, options, inputs.empty() ? "" : inputs[0].parent_path()));
}

Content load_recipe(const BatchEntry& entry) {
  if (!entry.error.empty()) throw InputError(entry.error);
  try {
    Content content = load_inputs({&entry.input, 1}, entry.options);
    content.learning.ground_pattern = entry.ground_pattern;
    return content;
  } catch (const InputError& error) {
    fail(entry.place, "{}", error.what());
  }
}

}  // namespace tilewright

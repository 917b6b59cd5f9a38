#include "files/format_table.hpp"

#include <fmt/format.h>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"
#include "files/film.hpp"
#include "files/writers.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/json/result_json.hpp"
#include "formats/obj/obj.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/pictures/png.hpp"
#include "formats/svg/svg.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/merrell_model.hpp"
#include "formats/text/text_kinds.hpp"
#include "formats/text/text_level.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/input.hpp"
#include "formats/tiled/stacks.hpp"
#include "formats/vox/vox.hpp"
#include "mesh/figures.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

void add_sample(Map map, const fs::path& path, Content& content) {
  check_sample(content.samples.emplace_back(Sample{std::move(map), path.string()}));
}

// Pictures.

StoredMap read_picture(const MapFile& file) {
  const std::string bytes = file.bytes();
  return {map_of_colours(decode_as_seen(bytes, file.place(), limits::cells)),
          provenance_of_png(bytes)};
}

void add_picture(const fs::path& path, Content& content) {
  const Image picture = load_picture(path, limits::sample_cells, &content.warnings);
  add_sample(map_of_colours(picture), path, content);
}

void check_picture(const Source& source, const Destination& output) {
  check_extent(source.content().tiled
                   ? tiled_extent(source, output.scale)
                   : picture_extent(source.grid().shape, style_of(source, output.scale)),
               output.path.string());
}

void write_picture(const RunState& run, const OpenOutput& output) {
  if (const std::optional<Mosaic> mosaic = mosaic_of(run, output.scale)) {
    encode_signed_png(*mosaic, output.sink, provenance_of(run));
  } else {
    encode_signed_png(draw_still(run, output.scale, output.blend), output.sink, provenance_of(run));
  }
}

void write_explanation(const RunState& run, const OpenOutput& output) {
  encode_signed_png(draw_explanation(run, output.scale), output.sink);
}

void check_play(const Source& source, const Destination& output) {
  check_playable(source, output.path.string());
  check_picture(source, output);
}

void write_play(const RunState& run, const OpenOutput& output) {
  encode_signed_png(draw_plays(run, output.scale), output.sink);
}

void write_shapes_picture(const GrownShapes& grown, const OpenOutput& output) {
  encode_png(grown.picture(output.scale), output.sink);
}

// JSON and tables.

StoredMap read_json(const MapFile& file) {
  StoredMap stored;
  stored.map = decode_result_json(file.bytes(), file.place(), &stored.provenance);
  return stored;
}

void write_shapes_json(const GrownShapes& grown, const OpenOutput& output) {
  encode_polygons_json(grown.polygons, output.sink);
}

StoredMap read_csv(const MapFile& file) {
  return {decode_csv(file.bytes(), file.place())};
}

void add_csv(const fs::path& path, Content& content) {
  add_sample(decode_csv_sample(read_file(path), path.string(), content.warnings), path, content);
}

// A .txt is a level, a model in Merrell's format or, as an input, a table.

bool results_have_spaces(const Content& content) {
  const auto has_spaces = [](const Sample& sample) {
    return std::ranges::count(sample.map.tiles, " ") > 0;
  };
  return !content.grid.absent.empty() || std::ranges::any_of(content.samples, has_spaces) ||
         std::ranges::count(content.tiles, " ", &TileEntry::name) > 0;
}

StoredMap read_text(const MapFile& file) {
  const std::string bytes = file.bytes();
  // What is learnt from levels is a level, even if its digits and spaces could pass for a model.
  const TextKind kind =
      file.recipe.from_levels ? TextKind::level : kind_of_text(bytes, file.place());
  if (kind == TextKind::table) return {decode_csv(bytes, file.place())};
  if (kind == TextKind::model) return {decode_merrell_model(bytes, file.place()).map};
  const LevelHints hints{.has_spaces = results_have_spaces(file.recipe)};
  return {.map = decode_text_level(bytes, file.place(), hints), .is_level = true};
}

void add_text(const fs::path& path, Content& content) {
  const std::string bytes = read_file(path);
  const TextKind kind = kind_of_text(bytes, path.string());
  if (kind == TextKind::table) return add_csv(path, content);
  if (kind == TextKind::level) {
    content.from_levels = true;
    const LevelHints hints{.most_cells = limits::sample_cells, .is_sample = true};
    return add_sample(decode_text_level(bytes, path.string(), hints), path, content);
  }
  MerrellModel model = decode_merrell_model(bytes, path.string());
  content.empty = "0";
  if (content.objects.empty()) content.objects = std::move(model.objects);
  add_sample(std::move(model.map), path, content);
}

/// Merrell's models, which alone have empty space, are learnt from as his program does it.
void set_text_defaults(Draft& draft) {
  Content& content = draft.content;
  content.learning.keep_ends = content.learning.equal_weights =
      !content.from_levels && content.empty;
}

/// Digits suit either form, and then the input decides.
bool is_written_as_level(const Source& source) {
  const std::vector<std::string>& tiles = source.model().values;
  return source.content().from_levels || (std::ranges::all_of(tiles, is_level_character) &&
                                          !std::ranges::all_of(tiles, is_merrell_label));
}

void check_text(const Source& source, const Destination& output) {
  if (is_written_as_level(source)) {
    check_suits_text_level(source.grid().shape, source.model().values, output.path.string());
  } else {
    check_suits_merrell_model(source.model().values, output.path.string());
  }
}

void write_text(const RunState& run, const OpenOutput& output) {
  if (is_written_as_level(run.source())) {
    encode_text_level(run.map(), output.sink);
  } else {
    encode_merrell_model(run.map(), run.source().content().objects, output.sink);
  }
}

// Voxels and meshes.

StoredMap read_voxels(const MapFile& file) {
  const VoxelPalette* samples = file.recipe.voxel_palette.get();
  return {decode_vox_map(file.bytes(), file.place(), limits::cells, samples)};
}

void add_voxels(const fs::path& path, Content& content) {
  VoxelPalette palette = content.voxel_palette ? *content.voxel_palette : VoxelPalette{};
  const Voxels voxels = decode_vox(read_file(path), path.string(), limits::sample_cells, palette);
  add_sample(map_of_voxels(voxels, palette), path, content);
  content.voxel_palette = std::make_shared<VoxelPalette>(std::move(palette));
  content.empty = no_voxel;
}

/// A model stands on the ground and ends at its box. Its empty space is so common that, weighed by
/// its count, it would fill the map.
void set_voxel_defaults(Draft& draft) {
  draft.usual_model = ModelType::overlapping;
  draft.model.wrap_input = false;
  draft.content.learning.keep_ends = draft.content.learning.equal_weights = true;
}

Figure load_gltf_figure(const fs::path& path) {
  FinishShelf shelf;
  return without_textures(load_gltf(path, false, shelf).front());
}

Provenance read_tiled_provenance(const MapFile& file) {
  return provenance_of_tiled(read_tiled_file(file.path, limits::cells));
}

constexpr Format tiled_map(std::string_view extension) {
  return {.extension = extension,
          .read = [](const MapFile& file) { return StoredMap{load_tiled_map_alone(file.path)}; },
          .read_provenance = read_tiled_provenance,
          .add_sample = add_tiled_sample,
          .check = check_suits_tiled,
          .write = write_tiled_map,
          .has_companions = true};
}

/// In the order of the alphabet, as messages list them.
constexpr auto format_table = std::to_array<Format>({
    {.extension = ".csv",
     .read = read_csv,
     .add_sample = add_csv,
     .write = [](const RunState& run, const OpenOutput& out) { encode_csv(run.map(), out.sink); }},
    {.extension = ".gif", .check = Film::check, .is_film = true},
    {.extension = ".glb",
     .check = check_mesh_file,
     .write = write_glb_file,
     .read_figure = load_gltf_figure,
     .write_solids =
         [](const GrownShapes& grown, const OpenOutput& out) {
           encode_glb(pieces_of(grown.polygons), out.sink);
         }},
    {.extension = ".gltf", .read_figure = load_gltf_figure},
    {.extension = ".jfif", .read = read_picture, .add_sample = add_picture},
    {.extension = ".jpeg", .read = read_picture, .add_sample = add_picture},
    {.extension = ".jpg", .read = read_picture, .add_sample = add_picture},
    {.extension = ".json",
     .read = read_json,
     .read_provenance = [](const MapFile& file) { return read_json(file).provenance; },
     .write =
         [](const RunState& run, const OpenOutput& out) {
           encode_result_json(run.map(), out.sink, provenance_of(run));
         },
     .write_drawing = write_shapes_json,
     .write_solids = write_shapes_json},
    {.extension = ".obj",
     .check = check_mesh_file,
     .write = write_obj_file,
     .has_companions = true,
     .read_figure = load_obj_figure,
     .write_solids =
         [](const GrownShapes& grown, const OpenOutput& out) {
           encode_obj(grown.polygons, out.sink, out.beside);
         }},
    {.extension = ".png",
     .read = read_picture,
     .read_provenance = [](const MapFile& file) { return provenance_of_png(file.bytes()); },
     .add_sample = add_picture,
     .check = check_picture,
     .write = write_picture,
     .write_drawing = write_shapes_picture,
     .write_solids = write_shapes_picture},
    {.extension = ".svg",
     .read_drawing = load_svg,
     .write_drawing = [](const GrownShapes& grown,
                         const OpenOutput& out) { encode_svg(grown.polygons, out.sink); }},
    tiled_map(".tmj"),
    tiled_map(".tmx"),
    {.extension = ".tsv", .read = read_csv, .add_sample = add_csv},
    {.extension = ".txt",
     .read = read_text,
     .add_sample = add_text,
     .set_defaults = set_text_defaults,
     .holds_more_than_cells = true,
     .check = check_text,
     .write = write_text},
    {.extension = ".vox",
     .read = read_voxels,
     .add_sample = add_voxels,
     .set_defaults = set_voxel_defaults,
     .holds_more_than_cells = true,
     .check = check_vox_file,
     .write = write_vox_file},
    {.extension = ".world", .add_sample = add_tiled_sample},
});

bool gives_samples(const Format& format) {
  return format.read != nullptr || format.add_sample != nullptr;
}

/// If the file cannot even be read, that is said first.
[[noreturn]] void refuse_kind(const fs::path& path, std::string_view known, const auto& test) {
  read_file(path);
  fail(path.string(), "unknown kind of file; {} a {}", known, listed_extensions(test));
}

}  // namespace

const Format& format_of(const fs::path& path) {
  static constexpr Format unknown;
  const auto found = std::ranges::find(format_table, extension_of(path), &Format::extension);
  return found == format_table.end() ? unknown : *found;
}

const Format& input_format(const fs::path& path) {
  return format_of(is_tiled_file(path) ? "map.tmx" : path);
}

const Format& output_format(const fs::path& path) {
  if (const Format& format = format_of(path); format.is_output()) return format;
  fail(path.string(), "the extension picks an output's format, and must be one of {}",
       fmt::join(extensions_where(&Format::is_output), ", "));
}

std::vector<std::string_view> extensions_where(const std::function<bool(const Format&)>& test) {
  std::vector<std::string_view> extensions;
  for (const Format& format : format_table) {
    if (test(format)) extensions.push_back(format.extension);
  }
  return extensions;
}

std::string listed_extensions(const std::function<bool(const Format&)>& test) {
  std::string list = fmt::to_string(fmt::join(extensions_where(test), ", "));
  const std::size_t last = list.rfind(',');
  return last == std::string::npos ? list : list.replace(last, 1, " or");
}

StoredMap load_map(const fs::path& path, const Content& recipe) {
  const Format& format = input_format(path);
  if (format.read == nullptr) refuse_kind(path, "a result is", &Format::read);
  return format.read({path, recipe});
}

void add_sample_file(const fs::path& path, Content& content) {
  const Format& format = input_format(path);
  if (format.add_sample != nullptr) return format.add_sample(path, content);
  if (format.read != nullptr) return add_sample(format.read({path, {}}).map, path, content);
  if (has_extension(path, {".xml"})) {
    read_file(path);
    fail(path.string(),
         "a tile set is not a sample; to add constraints to it, first write its recipe with "
         "'inspect -o rules.json'");
  }
  refuse_kind(path,
              "a tile set is an .xml, .tsx, .tsj or a folder, a recipe is a .json, and a sample is",
              gives_samples);
}

OpenOutput open_output(OutputSet& set, const Destination& destination) {
  return {destination, set.open(destination.path), set.beside(destination.path)};
}

Destination explanation_destination(const fs::path& png, int scale) {
  static constexpr Format explanation{.check = check_picture, .write = write_explanation};
  if (extension_of(png) != ".png") fail(png.string(), "an explanation is drawn as .png");
  return {.path = png, .scale = scale, .format = &explanation};
}

Destination play_destination(const fs::path& png, int scale) {
  static constexpr Format play{.check = check_play, .write = write_play};
  if (extension_of(png) != ".png") fail(png.string(), "the way is drawn as .png");
  return {.path = png, .scale = scale, .format = &play};
}

Provenance provenance_of(const RunState& run) {
  const RunContext& context = run.context();
  Provenance provenance;
  if (context.seed) provenance.seed = std::to_string(*context.seed);
  if (const auto& at = context.origin) {
    provenance.world_region = fmt::format("{},{},{}", (*at)[0], (*at)[1], run.map().shape.text());
  }
  return provenance;
}

std::vector<fs::path> inputs_of(const Source& source) {
  std::vector<fs::path> inputs =
      source.content().tiled ? source.content().tiled->map.pictures() : std::vector<fs::path>();
  inputs.insert(inputs.end(), files_of(source).read.begin(), files_of(source).read.end());
  return inputs;
}

std::vector<fs::path> spared_by_results(const Source& source) {
  std::vector<fs::path> inputs = inputs_of(source);
  std::erase(inputs, files_of(source).rerolled);
  return inputs;
}

}  // namespace tilewright

#include "formats/map_files.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"
#include "formats/io/files.hpp"
#include "formats/json/result_json.hpp"
#include "formats/load.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/merrell_model.hpp"
#include "formats/text/text_kinds.hpp"
#include "formats/text/text_level.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/input.hpp"
#include "formats/vox/vox.hpp"
#include "settle/values.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

enum class Use : bool { result, sample };

struct MapFile {
  Map map;
  /// The <Objects> tail of a model in Merrell's format.
  std::string objects;
  bool is_model = false;
  bool is_level = false;
  std::vector<std::string> warnings;
  Provenance provenance;
};

MapFile decode_table(std::string_view bytes, std::string_view place, Use use) {
  if (use == Use::result) return {decode_csv(bytes, place)};
  auto [map, warnings] = decode_csv_sample(bytes, place);
  return {.map = std::move(map), .warnings = std::move(warnings)};
}

/// Spreadsheets and editors give the name .txt to tables and recipes too.
MapFile decode_text(std::string_view bytes, std::string_view place, Use use, LevelHints hints) {
  const std::string_view text = is_utf8(bytes) ? utf8_text(bytes, place) : "";
  if (const std::string_view other = extension_of_markup(text); !other.empty()) {
    fail(place, "this is no level as text; name it {}", other);
  }
  if (is_table_text(text)) return decode_table(bytes, place, use);
  if (!is_merrell_model(bytes)) {
    return {.map = decode_text_level(bytes, place, hints), .is_level = true};
  }
  auto [map, objects] = decode_merrell_model(bytes, place);
  return {.map = std::move(map), .objects = std::move(objects), .is_model = true};
}

MapFile load(const fs::path& path, Use use) {
  const std::string place = path.string();
  const std::string extension = extension_of(path);
  const bool sample = use == Use::sample;
  const std::uint64_t most_cells = sample ? limits::sample_cells : limits::cells;
  if (is_picture_file(path)) return {map_of_colours(load_picture(path, most_cells))};
  const std::string bytes = read_file(path);
  if (extension == ".csv" || extension == ".tsv") return decode_table(bytes, place, use);
  if (extension == ".json") {
    MapFile file;
    file.map = decode_result_json(bytes, place, &file.provenance);
    return file;
  }
  if (extension == ".vox") return {decode_vox_map(bytes, place, most_cells)};
  if (extension == ".txt") {
    return decode_text(bytes, place, use, {.most_cells = most_cells, .is_sample = sample});
  }
  fail(place, "unknown kind of file; {} a .png, .jpg, .csv, .txt, .vox, .tmx, .tmj{} or .json",
       sample
           ? "a tile set is an .xml, .tsx, .tsj or a folder, a recipe is a .json, and a sample is"
           : "a result is",
       sample ? ", .world" : "");
}

bool results_have_spaces(const Content& content) {
  const auto has_spaces = [](const Sample& sample) {
    return std::ranges::count(sample.map.tiles, " ") > 0;
  };
  return !content.grid.absent.empty() || std::ranges::any_of(content.samples, has_spaces) ||
         std::ranges::count(content.tiles, " ", &TileEntry::name) > 0;
}

/// What is learnt from levels is a level, even if its digits and spaces could pass for a model.
MapFile load_made_by(const Content& content, const fs::path& path) {
  if (extension_of(path) == ".vox") {
    return {
        decode_vox_map(read_file(path), path.string(), limits::cells, content.voxel_palette.get())};
  }
  if (extension_of(path) != ".txt") return load(path, Use::result);
  const LevelHints hints{.has_spaces = results_have_spaces(content)};
  if (!content.from_levels) return decode_text(read_file(path), path.string(), Use::result, hints);
  return {.map = decode_text_level(read_file(path), path.string(), hints), .is_level = true};
}

/// A level has spaces where it has no cells.
void leave_out_spaces(const Grid& grid, Map& level) {
  if (level.shape.size != grid.shape.size) return;
  const auto space = std::ranges::find(level.tiles, " ") - level.tiles.begin();
  for (std::size_t cell = 0; cell < grid.absent.size(); ++cell) {
    if (grid.absent[cell] && level.cells[cell] == space) level.cells[cell] = Map::absent;
  }
}

void add_voxel_sample(const fs::path& path, Content& content) {
  VoxelPalette palette = content.voxel_palette ? *content.voxel_palette : VoxelPalette{};
  const Voxels voxels = decode_vox(read_file(path), path.string(), limits::sample_cells, palette);
  content.samples.push_back({map_of_voxels(voxels, palette), path.string()});
  content.voxel_palette = std::make_shared<VoxelPalette>(std::move(palette));
  content.empty = no_voxel;
}

}  // namespace

Map load_map(const fs::path& path) {
  return is_tiled_file(path) ? load_tiled_map_alone(path) : load(path, Use::result).map;
}

Provenance load_provenance(const fs::path& path, const Content& content) {
  if (is_tiled_file(path)) return provenance_of_tiled(read_tiled_file(path, limits::cells));
  if (is_picture_file(path)) return provenance_of_png(read_file(path));
  return extension_of(path) == ".json" ? load_made_by(content, path).provenance : Provenance{};
}

StoredResult load_result(const fs::path& path, const Content& content, Grid& grid) {
  if (is_tiled_file(path)) {
    return {load_tiled_result(path, content, grid), load_provenance(path, content)};
  }
  MapFile file = load_made_by(content, path);
  if (file.is_level) leave_out_spaces(grid, file.map);
  if (is_picture_file(path)) file.provenance = load_provenance(path, content);
  return {std::move(file.map), std::move(file.provenance)};
}

Map load_partial(const fs::path& path, Content& content) {
  return is_tiled_file(path) ? load_tiled_partial(path, content) : load_made_by(content, path).map;
}

void add_sample_file(const fs::path& path, Content& content) {
  if (is_tiled_file(path)) return add_tiled_sample(path, content);
  if (extension_of(path) == ".vox") return add_voxel_sample(path, content);
  auto [map, objects, is_model, is_level, warnings, provenance] = load(path, Use::sample);
  if (is_level) content.from_levels = true;
  if (is_picture_file(path)) note_animation(path, warnings);
  content.warnings.insert(content.warnings.end(), warnings.begin(), warnings.end());
  if (is_model) content.empty = "0";
  if (content.objects.empty()) content.objects = std::move(objects);
  content.samples.push_back({std::move(map), path.string()});
  check_sample(content.samples.back());
}

}  // namespace tilewright

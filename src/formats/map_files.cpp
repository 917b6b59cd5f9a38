#include "formats/map_files.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"
#include "formats/csv.hpp"
#include "formats/files.hpp"
#include "formats/load.hpp"
#include "formats/merrell_model.hpp"
#include "formats/picture_files.hpp"
#include "formats/result_json.hpp"
#include "formats/text_level.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/input.hpp"
#include "formats/vox.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

enum class Use : bool { result, sample };

struct MapFile {
  Map map;
  /// The <Objects> tail of a model in Merrell's format.
  std::string objects;
  bool is_level = false;
};

MapFile decode_text(std::string_view bytes, std::string_view place, LevelHints hints) {
  if (!is_merrell_model(bytes)) {
    return {.map = decode_text_level(bytes, place, hints), .is_level = true};
  }
  auto [map, objects] = decode_merrell_model(bytes, place);
  return {std::move(map), std::move(objects)};
}

MapFile load(const fs::path& path, Use use) {
  const std::string place = path.string();
  const std::string extension = extension_of(path);
  const bool sample = use == Use::sample;
  const std::uint64_t most_cells = sample ? limits::sample_cells : limits::cells;
  if (is_picture_file(path)) return {map_of_colours(load_picture(path, most_cells))};
  const std::string bytes = read_file(path);
  if (extension == ".csv" || extension == ".tsv") {
    return {sample ? decode_csv_sample(bytes, place) : decode_csv(bytes, place)};
  }
  if (extension == ".json") return {decode_result_json(bytes, place)};
  if (extension == ".vox") return {map_of_voxels(decode_vox(bytes, place, most_cells))};
  if (extension == ".txt") return decode_text(bytes, place, {.most_cells = most_cells});
  fail(place, "unknown kind of file; {} a .png, .jpg, .csv, .txt, .vox, .tmx, .tmj or .json",
       sample
           ? "a tile set is an .xml, .tsx, .tsj or a folder, a recipe is a .json, and a sample is"
           : "a result is");
}

bool results_have_spaces(const Recipe& recipe) {
  const auto has_spaces = [](const Sample& sample) {
    return std::ranges::count(sample.map.tiles, " ") > 0;
  };
  return !recipe.grid.absent.empty() || std::ranges::any_of(recipe.samples, has_spaces) ||
         std::ranges::count(recipe.tiles, " ", &TileEntry::name) > 0;
}

/// What is learnt from levels is a level, even if its digits and spaces could pass for a model.
MapFile load_made_by(const Recipe& recipe, const fs::path& path) {
  if (extension_of(path) != ".txt") return load(path, Use::result);
  const LevelHints hints{.has_spaces = results_have_spaces(recipe)};
  if (!recipe.from_levels) return decode_text(read_file(path), path.string(), hints);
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

bool is_blank_column(const Map& level, int x) {
  for (int y = 0; y < level.shape.size[1]; ++y) {
    if (level.tiles[level.cells[level.shape.index({x, y})]] != " ") return false;
  }
  return true;
}

void note_level(const Map& level, const fs::path& path, Recipe& recipe) {
  recipe.from_levels = true;
  // A margin on both sides is meant, and one at the right alone is easily overlooked.
  if (!is_blank_column(level, level.shape.size[0] - 1) || is_blank_column(level, 0)) return;
  recipe.warnings.push_back(path.string() +
                            ": the last column is all spaces, which are learnt as a tile; delete "
                            "the spaces at the ends of the rows if they are not part of the level");
}

}  // namespace

Map load_map(const fs::path& path) {
  return is_tiled_file(path) ? load_tiled_map_alone(path) : load(path, Use::result).map;
}

Map load_result(const fs::path& path, const Recipe& recipe, Grid& grid) {
  if (is_tiled_file(path)) return load_tiled_result(path, recipe, grid);
  MapFile file = load_made_by(recipe, path);
  if (file.is_level) leave_out_spaces(grid, file.map);
  return std::move(file.map);
}

Map load_partial(const fs::path& path, Recipe& recipe) {
  return is_tiled_file(path) ? load_tiled_partial(path, recipe) : load_made_by(recipe, path).map;
}

void add_sample_file(const fs::path& path, Recipe& recipe) {
  if (is_tiled_file(path)) return add_tiled_sample(path, recipe);
  auto [map, objects, is_level] = load(path, Use::sample);
  if (map.cells.size() > limits::sample_cells) {
    fail(path.string(), "a sample of {} is past the limit of {} cells", map.shape.text(),
         limits::sample_cells);
  }
  if (const auto gap = std::ranges::find(map.cells, Map::undecided); gap != map.cells.end()) {
    fail(path.string(), "the cell at {} is undecided, which a sample's cells cannot be",
         map.shape.text(map.shape.point(gap - map.cells.begin())));
  }
  if (is_level) note_level(map, path, recipe);
  if (extension_of(path) == ".txt" && !is_level) recipe.empty = "0";
  if (extension_of(path) == ".vox") recipe.empty = no_voxel;
  if (recipe.objects.empty()) recipe.objects = std::move(objects);
  recipe.samples.push_back({std::move(map), path.string()});
}

}  // namespace tilewright

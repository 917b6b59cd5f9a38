#include "files/recipe_output.hpp"

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "base/shape.hpp"
#include "files/outputs.hpp"
#include "formats/io/files.hpp"
#include "formats/recipe/writer.hpp"
#include "formats/tiled/document.hpp"

namespace tilewright {
namespace {

/// Each of the solver's tiles on its own, with all that may follow it.
void spell_out(const Model& model, Content& content) {
  std::map<std::string, TileEntry> described;
  for (TileEntry& tile : content.tiles) described.emplace(tile.name, std::move(tile));
  content.tiles.clear();
  for (std::size_t value = 0; value < model.values.size(); ++value) {
    TileEntry& tile = content.tiles.emplace_back(described[model.values[value]]);
    tile.name = model.values[value];
    tile.letter.reset();
    tile.weight = model.weights[value];
    if (!model.looks[value].art.empty()) tile.art = {model.looks[value].art};
    if (content.voxel_palette) tile.colour = model.looks[value].colour;
    if (tile.name == content.empty) tile.colour = Colour{};
  }

  content.samples.clear();
  content.turn_pairs = false;
  content.allow.clear();
  content.forbid.clear();
  for (std::size_t relation = 1; relation < model.joints.size(); relation += 2) {
    std::string label = model.cell.sides[model.joints[relation].side];
    if (label.starts_with('+')) label.erase(0, 1);
    for (std::size_t value = 0; value < model.values.size(); ++value) {
      Pair pair{label, {{model.values[value]}}};
      for (const Tile next : model.rules->relations[relation].partners(static_cast<Tile>(value))) {
        pair.second.words.push_back(model.values[next]);
      }
      if (!pair.second.words.empty()) content.allow.push_back(std::move(pair));
    }
  }
}

/// What the samples hold in their bottom or their top layer.
ConstraintEntry end_layer(const Content& content, bool top) {
  std::set<std::string> names;
  for (const Sample& sample : content.samples) {
    const Map& map = sample.map;
    for_each_point(map.shape, [&](const Point& at) {
      const std::int32_t cell = map.cells[map.shape.index(at)];
      if (cell >= 0 && at[2] == (top ? map.shape.size[2] - 1 : 0)) names.insert(map.tiles[cell]);
    });
  }
  return {Border{{top ? Side::plus_z : Side::minus_z}, {{names.begin(), names.end()}}}};
}

}  // namespace

std::vector<std::filesystem::path> write_derived_recipe(const Source& source,
                                                        const std::filesystem::path& path) {
  Content content = source.content();
  OutputSet(inputs_of(source)).check(path);
  if (content.samples.empty() && extension_of(content.place) == ".json" &&
      !is_tiled_file(content.place)) {
    fail(content.place, "this recipe lists its rules already, so there is nothing to write out");
  }
  if (!content.art_error.empty() && !content.tiled) throw InputError(content.art_error);

  if (content.learning.keep_ends) {
    std::vector<ConstraintEntry>& constraints = content.steering.constraints;
    constraints.insert(constraints.begin(), {end_layer(content, false), end_layer(content, true)});
    content.learning.keep_ends = false;
  }
  // Patterns, ground and likeness can be told only by the samples that they come from.
  const bool learnt_pairs = !content.samples.empty() && source.type() == ModelType::tiled &&
                            !content.learning.ground && !content.steering.likeness;
  if (learnt_pairs || (content.samples.empty() && content.tiles.front().letter)) {
    spell_out(source.model(), content);
  }
  return write_recipe(content, path, inputs_of(source));
}

std::vector<std::filesystem::path> write_whole_recipe(const Content& content, const Source& source,
                                                      const std::filesystem::path& path) {
  if (extension_of(path) != ".json") fail(path.string(), "a recipe is written as .json");
  std::vector<std::filesystem::path> sources = files_of(source).read;
  // Recipes and results are written anew.
  std::erase_if(sources, [](const std::filesystem::path& file) {
    return extension_of(file) == ".json" && !is_tiled_file(file);
  });
  return write_recipe(content, path, inputs_of(source), sources);
}

}  // namespace tilewright

// Results, rules and recipes that are saved by a call, and not by a job.
#include "base/fail.hpp"
#include "base/names.hpp"
#include "evolution/plot.hpp"
#include "files/format_table.hpp"
#include "files/recipe_files.hpp"
#include "formats/pictures/png.hpp"
#include "formats/tiled/document.hpp"
#include "run/internals.hpp"
#include "text/text.hpp"
#include "tilewright/options.hpp"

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
  content.drawn = {};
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

/// The same rules in a form for the user to edit. Pairs that were learnt, or that follow from
/// symmetry letters, are spelt out.
Content derived_recipe(const Source& source) {
  Content content = source.content();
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
  // Patterns, ground, likeness and the turns of `never` can be told only by the samples.
  const bool learnt_pairs = !content.samples.empty() && source.type() == ModelType::tiled &&
                            !content.learning.ground && !content.steering.likeness &&
                            content.steering.never.empty();
  if (learnt_pairs || (content.samples.empty() && content.tiles.front().letter)) {
    spell_out(source.model(), content);
  }
  return content;
}

/// Pictures and maps that have no file of their own go in a folder beside the recipe, NAME.files.
/// So do copies of `copied`, if that is given.
std::vector<fs::path> write_recipe(const Content& content, const Source& source,
                                   const fs::path& path,
                                   const std::optional<std::vector<fs::path>>& copied = {}) {
  OutputSet set(inputs_of(source));
  const Sink sink = set.open(path);
  JsonText json = JsonText::object();
  const PlacedCompanions placed = set.beside(path)([&](const std::string& stem) {
    RecipeFiles files(path, stem, copied);
    json = json_of_recipe(content, files);
    return std::move(files).companions();
  });
  if (!placed.stamp.empty()) json.set("companions", placed.stamp);
  sink(json.page());
  return set.commit();
}

/// Writes the source's content, or a changed copy of it, with all the files that it needs.
std::vector<fs::path> write_whole_recipe(const Content& content, const Source& source,
                                         const fs::path& path) {
  if (extension_of(path) != ".json") fail(path.string(), "a recipe is written as .json");
  std::vector<fs::path> copied = files_of(source).read;
  // Recipes and results are written anew.
  std::erase_if(copied, [](const fs::path& file) {
    return extension_of(file) == ".json" && !is_tiled_file(file);
  });
  return write_recipe(content, source, path, copied);
}

std::vector<fs::path> save_png(const Source& source, const Image& image, const fs::path& path) {
  OutputSet set(inputs_of(source));
  encode_signed_png(image, set.open(path));
  return set.commit();
}

}  // namespace

std::vector<fs::path> Result::save(const fs::path& path, int scale) const {
  const Destination output{path, scale};
  if (output.format->is_film) {
    fail(path.string(), "a film is made while searching, by `tilewright generate`");
  }
  output.check(run_->source());
  OutputSet set(spared_by_results(run_->source()));
  output.format->write(*run_, open_output(set, output));
  return set.commit();
}

std::string Result::encode(std::string_view format, int scale) const {
  std::vector<std::string_view> known =
      extensions_where([](const Format& one) { return one.write && !one.has_companions; });
  for (std::string_view& extension : known) extension.remove_prefix(1);
  if (format.starts_with('.')) format.remove_prefix(1);
  const std::string_view name = known[index_named(lower_case(format), known, "", "format")];
  const Destination output{fmt::format("result.{}", name), scale};
  output.check(run_->source());
  return bytes_of([&](const Sink& sink) { output.format->write(*run_, {output, sink}); });
}

std::string to_png(const Picture& picture) {
  return bytes_of([&](const Sink& sink) { encode_png(image_of(picture, "png"), sink); });
}

std::vector<fs::path> Generator::save_rules(const fs::path& path, int scale) const {
  if (extension_of(path) == ".png") return save_png(*source_, image_of(contact_sheet(scale)), path);
  if (extension_of(path) != ".json") {
    fail(path.string(), "a contact sheet is written as .png, and a recipe as .json");
  }
  OutputSet(inputs_of(*source_)).check(path);
  return write_recipe(derived_recipe(*source_), *source_, path);
}

std::vector<fs::path> Generator::save_recipe(const fs::path& path,
                                             const SearchOptions& search) const {
  Content content = source_->content();
  content.search = search;
  content.seed = search.seed;
  return write_whole_recipe(content, *source_, path);
}

std::vector<fs::path> Evolution::save(const fs::path& path) const {
  const std::shared_ptr<const Source> source = Internals::source_of(best());
  if (extension_of(path) == ".json") return write_whole_recipe(source->content(), *source, path);
  if (extension_of(path) != ".png") {
    fail(path.string(), "an evolved recipe is written as .json, and its plot as .png");
  }
  return save_png(
      *source, plot_history(history(), goal().measure ? "fitness" : name_of(goal().metric)), path);
}

}  // namespace tilewright

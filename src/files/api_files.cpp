// The parts of the public classes that read or write files.
#include <algorithm>
#include <array>
#include <utility>

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "engine/given_cells.hpp"
#include "engine/names.hpp"
#include "engine/summary.hpp"
#include "files/api_files.hpp"
#include "files/derived_recipe.hpp"
#include "files/outputs.hpp"
#include "files/tiled_output.hpp"
#include "formats/all_formats.hpp"
#include "formats/files.hpp"
#include "formats/load.hpp"
#include "formats/picture_files.hpp"
#include "formats/png.hpp"
#include "formats/tiled/input.hpp"
#include "recipe/from_memory.hpp"
#include "recipe/steering_options.hpp"
#include "recipe/text.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {

namespace fs = std::filesystem;

std::shared_ptr<const Source> load_source(const std::function<Recipe()>& read,
                                          std::vector<fs::path> inputs, const InputOptions& options,
                                          fs::path folder) {
  if (!inputs.empty()) folder = inputs.front().parent_path();
  const ReadLog log;
  Recipe recipe = read();
  if (options.background) {
    const fs::path path = *options.background;
    const bool is_file = find_format(path) != nullptr;
    recipe.background =
        is_file ? all_formats().painting(path) : plain_background(*options.background);
    if (is_file) inputs.push_back(path);
  }
  if (options.mask) inputs.push_back(*options.mask);
  if (options.reroll_mask) inputs.push_back(*options.reroll_mask);
  SourceFiles files{std::move(inputs), log.paths(), recipe.tiled ? draw_tiled : nullptr,
                    &all_formats(), std::move(folder)};
  return std::make_shared<const Source>(std::move(recipe), std::move(files));
}

Generator Generator::load(const std::vector<fs::path>& inputs, const InputOptions& options) {
  return Generator(load_source([&] { return load_recipe(inputs, options); }, inputs, options));
}

Generator Generator::from_recipe(std::string_view json, const InputOptions& options,
                                 const fs::path& folder) {
  const auto read = [&] { return recipe_of_text(json, {folder, &all_formats()}, options); };
  return Generator(load_source(read, {}, options, folder));
}

Generator Generator::from_samples(std::span<const SampleData> samples, const InputOptions& options,
                                  std::string_view json, const fs::path& folder) {
  const auto read = [&] {
    return recipe_of_samples(samples, json, {folder, &all_formats()}, options);
  };
  return Generator(load_source(read, {}, options, folder));
}

Check Generator::check(const fs::path& result, const CheckOptions& options) const {
  const auto is_colour = [](const std::string& name) { return named_colour(name).has_value(); };
  if (extension_of(result) == ".png" && std::ranges::none_of(tiles(), is_colour)) {
    fail(result.string(),
         "a picture can be checked only where the tiles are colours; check the .json or .csv");
  }
  std::shared_ptr<const Source> source = checked_part(source_, options);
  Grid grid = source->grid();
  Map map = load_result(result, source->recipe(), grid);
  if (grid.stagger.even != source->grid().stagger.even) {
    if (options.region) fail(result.string(), "its stagger index is not that of this region");
    source = std::make_shared<const Source>(restaggered(source->recipe()));
  }
  const Shape& wanted = source->grid().shape;
  // Tables and levels are always 2D, and Merrell's models 3D, whatever they were written from.
  if (map.shape.stride(wanted.dims) == map.shape.cells()) map.shape.dims = wanted.dims;
  return check_map(*source_, *source, map, options);
}

void Generator::save_rules(const fs::path& path, int scale) const {
  if (extension_of(path) == ".json") return write_derived_recipe(*source_, path);
  if (extension_of(path) != ".png") {
    fail(path.string(), "a contact sheet is written as .png, and a recipe as .json");
  }
  check_path(*source_, path);
  save_png(draw_patterns(*source_, scale), path);
}

void Result::save(const fs::path& path, int scale) const {
  const Destination output{path, scale};
  if (output.format->is_film()) {
    fail(path.string(), "a film is made while searching, by `tilewright generate`");
  }
  check_output(attempt_->source(), output);
  write_output(*attempt_, output);
}

std::string Result::encode(std::string_view format, int scale) const {
  // The other formats write further files beside their own.
  constexpr std::array<std::string_view, 6> single_files{"png", "json", "csv", "txt", "glb", "vox"};
  if (format.starts_with('.')) format.remove_prefix(1);
  const std::string_view known =
      single_files[index_named(lower_case(format), single_files, "", "format")];
  const Destination output{fmt::format("result.{}", known), scale};
  check_format(attempt_->source(), output);
  return bytes_of([&](const Sink& sink) { output.format->encode(*attempt_, output, sink, {}); });
}

std::string to_png(const Picture& picture) {
  return bytes_of([&](const Sink& sink) { encode_png(image_of(picture, "png"), sink); });
}

}  // namespace tilewright

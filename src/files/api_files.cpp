// The parts of the public classes that read or write files.
#include <algorithm>
#include <array>
#include <utility>

#include "base/fail.hpp"
#include "base/names.hpp"
#include "files/api_files.hpp"
#include "files/outputs.hpp"
#include "files/recipe_output.hpp"
#include "files/stored_result.hpp"
#include "files/tiled_output.hpp"
#include "formats/all_formats.hpp"
#include "formats/io/files.hpp"
#include "formats/load.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/pictures/png.hpp"
#include "recipe/from_memory.hpp"
#include "recipe/read_log.hpp"
#include "recipe/steering_options.hpp"
#include "text/text.hpp"
#include "tilewright/generator.hpp"
#include "tilewright/options.hpp"

namespace tilewright {

namespace fs = std::filesystem;

std::shared_ptr<const Source> load_source(const std::function<Content()>& read,
                                          const InputOptions& options, fs::path folder,
                                          const std::vector<fs::path>& earlier) {
  const ReadLog log(earlier);
  Content content = read();
  if (options.background) {
    const fs::path path = *options.background;
    content.background = find_format(path) != nullptr ? all_formats().painting(path)
                                                      : plain_background(*options.background);
  }
  SourceFiles files{log.paths(), content.tiled ? draw_tiled : nullptr, &all_formats(),
                    std::move(folder)};
  if (!content.steering.reroll.empty()) files.rerolled = log.partial();
  if (const fs::path partial = log.partial(); !partial.empty()) refuse_moved_part(content, partial);
  files.edges_by_option = !options.size.empty() || options.wrap == true;
  return std::make_shared<const Source>(std::move(content),
                                        std::make_shared<SourceFiles>(std::move(files)));
}

Generator Generator::load(const std::vector<fs::path>& inputs, const InputOptions& options) {
  const auto read = [&] { return load_recipe(inputs, options); };
  return Generator(load_source(read, options, inputs.empty() ? "" : inputs[0].parent_path()));
}

Generator Generator::from_recipe(std::string_view json, const InputOptions& options,
                                 const fs::path& folder) {
  const auto read = [&] { return recipe_of_text(json, {folder, &all_formats()}, options); };
  return Generator(load_source(read, options, folder));
}

Generator Generator::from_samples(std::span<const SampleData> samples, const InputOptions& options,
                                  std::string_view json, const fs::path& folder) {
  const auto read = [&] {
    return recipe_of_samples(samples, json, {folder, &all_formats()}, options);
  };
  return Generator(load_source(read, options, folder));
}

std::vector<fs::path> Generator::save_rules(const fs::path& path, int scale) const {
  if (extension_of(path) == ".json") return write_derived_recipe(*source_, path);
  if (extension_of(path) != ".png") {
    fail(path.string(), "a contact sheet is written as .png, and a recipe as .json");
  }
  return save_png(*source_, image_of(contact_sheet(scale)), path);
}

std::vector<fs::path> Generator::save_recipe(const fs::path& path,
                                             const SearchOptions& search) const {
  Content content = source_->content();
  content.search = search;
  content.seed = search.seed;
  return write_whole_recipe(content, *source_, path);
}

std::vector<fs::path> Result::save(const fs::path& path, int scale) const {
  const Destination output{path, scale};
  if (output.format->is_film()) {
    fail(path.string(), "a film is made while searching, by `tilewright generate`");
  }
  check_format(run_->source(), output);
  return write_output(spared_by_results(run_->source()), path,
                      [&](const Sink& sink, const CompanionSink& beside) {
                        output.format->encode(*run_, output, sink, beside);
                      });
}

std::string Result::encode(std::string_view format, int scale) const {
  // The other formats write further files beside their own.
  constexpr std::array<std::string_view, 6> single_files{"png", "json", "csv", "txt", "glb", "vox"};
  if (format.starts_with('.')) format.remove_prefix(1);
  const std::string_view known =
      single_files[index_named(lower_case(format), single_files, "", "format")];
  const Destination output{fmt::format("result.{}", known), scale};
  check_format(run_->source(), output);
  return bytes_of([&](const Sink& sink) { output.format->encode(*run_, output, sink, {}); });
}

std::string to_png(const Picture& picture) {
  return bytes_of([&](const Sink& sink) { encode_png(image_of(picture, "png"), sink); });
}

}  // namespace tilewright

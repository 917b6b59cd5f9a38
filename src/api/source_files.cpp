// The calls that know of files, and yet work without the formats.
#include "api/source_files.hpp"

#include "recipe/from_memory.hpp"
#include "recipe/read_log.hpp"
#include "recipe/reader.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {

Generator Generator::from_recipe(std::string_view json, const InputOptions& options,
                                 const std::filesystem::path& folder) {
  const auto read = [&] { return recipe_of_text(json, {folder, file_reader()}, options); };
  return Generator(load_source(read, options, folder));
}

Generator Generator::from_samples(std::span<const SampleData> samples, const InputOptions& options,
                                  std::string_view json, const std::filesystem::path& folder) {
  const Folder here{folder, file_reader()};
  const auto read = [&] { return recipe_of_samples(samples, json, here, options); };
  return Generator(load_source(read, options, folder));
}

std::vector<std::filesystem::path> Generator::files() const {
  return files_of(*source_).read;
}

Generator Generator::steered_by(std::string_view json) const {
  const Json tree = parse_json(json, "steering");
  const JsonNode root(tree, "steering");
  root.expect_keys({"constraints", "regions"});
  SourceFiles files = files_of(*source_);
  const ReadLog log(files.read);
  Steering more = read_steering(root, {files.folder, files.reader}, {});
  files.read = log.paths();
  return Generator(
      steered_further(*source_, std::move(more), std::make_shared<SourceFiles>(std::move(files))));
}

}  // namespace tilewright

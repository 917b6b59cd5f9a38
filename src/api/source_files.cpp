// The calls that take text or samples in memory, and so work without the formats.
#include "api/source_files.hpp"

#include "colours/colours.hpp"
#include "content/colour_names.hpp"
#include "recipe/read_log.hpp"
#include "recipe/reader.hpp"
#include "text/text.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

/// `place` names the whole in messages.
Content content_of(std::string_view text, const std::string& place, std::vector<Sample> samples,
                   const InputOptions& options, const std::filesystem::path& folder) {
  const Json json = parse_json(text, "recipe", "cells");
  Draft draft = read_recipe({json, "recipe"}, {folder, file_reader()}, {}, std::move(samples));
  return finish_draft(std::move(draft), place, options, file_reader());
}

std::vector<Sample> samples_of(std::span<const SampleData> given, std::optional<int> colours) {
  if (given.empty()) fail("samples", "none is given");
  std::vector<Sample> samples;
  std::vector<Image> pictures;
  for (const SampleData& data : given) {
    Sample& sample = samples.emplace_back();
    sample.place = fmt::format("samples[{}]", samples.size() - 1);
    if (const auto* picture = std::get_if<Picture>(&data)) {
      check_sample_size(picture->rgba.size() / sizeof(Colour), sample.place);
      pictures.push_back(image_of(*picture, sample.place));
    } else {
      for (const std::string& name : std::get<Labels>(data).names) utf8_text(name, sample.place);
      sample.map = map_of(data, sample.place);
    }
  }
  limit_colours(pictures, colours, "samples");
  auto picture = pictures.begin();
  for (Sample& sample : samples) {
    if (sample.map.cells.empty()) sample.map = map_of_colours(*picture++);
  }
  return samples;
}

}  // namespace

Generator Generator::from_recipe(std::string_view json, const InputOptions& options,
                                 const std::filesystem::path& folder) {
  const auto read = [&] { return content_of(json, "recipe", {}, options, folder); };
  return Generator(load_source(read, options, folder));
}

Generator Generator::from_samples(std::span<const SampleData> samples, const InputOptions& options,
                                  std::string_view json, const std::filesystem::path& folder) {
  const auto read = [&] {
    return content_of(json.empty() ? "{}" : json, json.empty() ? "samples" : "recipe",
                      samples_of(samples, options.colours), options, folder);
  };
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

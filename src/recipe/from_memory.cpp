#include "recipe/from_memory.hpp"

#include <algorithm>
#include <cstring>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "colours/quantise.hpp"
#include "content/colour_names.hpp"
#include "content/tile_names.hpp"
#include "recipe/finish.hpp"
#include "recipe/reader.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

constexpr const char* text_place = "recipe";

Draft draft_of_text(std::string_view text, const Folder& folder, std::vector<Sample> samples) {
  const Json json = parse_json(text, text_place, "cells");
  return read_recipe(JsonNode(json, text_place), folder, {}, std::move(samples));
}

std::vector<Sample> samples_of(std::span<const SampleData> given, std::optional<int> colours) {
  if (given.empty()) fail("samples", "none is given");
  std::vector<Sample> samples;
  std::vector<Image> pictures;
  for (const SampleData& data : given) {
    Sample& sample = samples.emplace_back();
    sample.place = fmt::format("samples[{}]", samples.size() - 1);
    if (const auto* picture = std::get_if<Picture>(&data)) {
      const std::size_t pixels = picture->rgba.size() / sizeof(Colour);
      if (pixels > limits::sample_cells) {
        fail(sample.place, "a sample of {} cells is past the limit of {}", pixels,
             limits::sample_cells);
      }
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

Content recipe_of_text(std::string_view text, const Folder& folder, const InputOptions& options) {
  return finish_draft(draft_of_text(text, folder, {}), text_place, options, folder.reader);
}

Content recipe_of_samples(std::span<const SampleData> samples, std::string_view text,
                          const Folder& folder, const InputOptions& options) {
  Draft draft =
      draft_of_text(text.empty() ? "{}" : text, folder, samples_of(samples, options.colours));
  return finish_draft(std::move(draft), text.empty() ? "samples" : text_place, options,
                      folder.reader);
}

}  // namespace tilewright

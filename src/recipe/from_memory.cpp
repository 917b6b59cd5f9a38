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
#include "recipe/recipe_json.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

constexpr const char* text_place = "recipe";

Draft draft_of_text(std::string_view text, const Folder& folder, std::vector<Sample> samples) {
  const Json json = parse_json(text, text_place, "cells");
  return read_recipe(JsonNode(json, text_place), folder, {}, std::move(samples));
}

void check_sample_size(std::size_t cells, std::string_view place) {
  if (cells <= limits::sample_cells) return;
  fail(place, "a sample of {} cells is past the limit of {}", cells, limits::sample_cells);
}

/// In rising order, so that labels which count from 0 are their own tiles' indexes.
void name_by_digits(Map& map) {
  const std::set distinct(map.cells.begin(), map.cells.end());
  const std::vector labels(distinct.begin(), distinct.end());
  for (const std::int32_t label : labels) map.tiles.push_back(std::to_string(label));
  for (std::int32_t& cell : map.cells) {
    cell = static_cast<std::int32_t>(std::ranges::lower_bound(labels, cell) - labels.begin());
  }
}

void check_named(const Labels& labels, const Shape& shape, std::string_view place) {
  std::set<std::string_view> seen;
  for (const std::string& name : labels.names) {
    if (utf8_text(name, place).empty()) fail(place, "a tile's name cannot be empty");
    if (!seen.insert(name).second) fail(place, "the name '{}' is given twice", excerpt(name));
  }
  for (const std::int32_t& label : labels.cells) {
    if (label >= 0 && label < std::ssize(labels.names)) continue;
    fail(place, "the label at {} is {}, but there are {} names, counted from 0",
         shape.text(shape.point(&label - labels.cells.data())), label, labels.names.size());
  }
}

Map map_of(const Labels& labels, std::string_view place) {
  check_sample(labels, place);
  Map map{shape_of_labels(labels.size, labels.cells.size(), place), labels.names, labels.cells};
  if (labels.names.empty()) {
    name_by_digits(map);
    return map;
  }
  // Two of the names may be one that is spelt in two ways.
  TileNames names;
  std::vector<std::int32_t> numbers;
  for (const std::string& name : labels.names) numbers.push_back(names.number(name));
  for (std::int32_t& cell : map.cells) cell = numbers[cell];
  map.tiles = names.names();
  return map;
}

std::vector<Sample> samples_of(std::span<const SampleData> given, std::optional<int> colours) {
  if (given.empty()) fail("samples", "none is given");
  std::vector<Sample> samples;
  std::vector<Image> pictures;
  for (const SampleData& data : given) {
    Sample& sample = samples.emplace_back();
    sample.place = sample_place(samples.size() - 1);
    if (const auto* picture = std::get_if<Picture>(&data)) {
      check_pixel_sample(picture->width, picture->height, picture->rgba.size(), sample.place);
      pictures.push_back(image_of(*picture, sample.place));
    } else {
      sample.map = map_of(std::get<Labels>(data), sample.place);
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

std::string sample_place(std::size_t index) {
  return fmt::format("samples[{}]", index);
}

Shape shape_of_labels(std::span<const int> size, std::size_t count, std::string_view place) {
  const Shape shape = Shape::of(std::vector<std::int64_t>(size.begin(), size.end()), place);
  check_sample_size(shape.cells(), place);
  if (count != shape.cells()) {
    fail(place, "the size {} needs {} labels, not {}", shape.text(), shape.cells(), count);
  }
  return shape;
}

void check_picture_bytes(int width, int height, std::size_t bytes, std::string_view place) {
  if (width < 1 || height < 1) fail(place, "a picture cannot be {}x{}", width, height);
  const std::uint64_t pixels = static_cast<std::uint64_t>(width) * height;
  if (pixels > limits::picture_pixels) {
    fail(place, "{}x{} is past the limit of {} pixels", width, height, limits::picture_pixels);
  }
  if (bytes != pixels * sizeof(Colour)) {
    fail(place, "a {}x{} picture needs {} bytes, for red, green, blue and alpha, not {}", width,
         height, pixels * sizeof(Colour), bytes);
  }
}

void check_sample(const Labels& labels, std::string_view place) {
  const Shape shape = shape_of_labels(labels.size, labels.cells.size(), place);
  if (!labels.names.empty()) check_named(labels, shape, place);
}

void check_pixel_sample(int width, int height, std::size_t bytes, std::string_view place) {
  check_picture_bytes(width, height, bytes, place);
  check_sample_size(bytes / sizeof(Colour), place);
}

Picture to_picture(const Image& image) {
  Picture picture{image.width, image.height};
  picture.rgba.resize(image.pixels.size() * sizeof(Colour));
  std::memcpy(picture.rgba.data(), image.pixels.data(), picture.rgba.size());
  return picture;
}

Image image_of(const Picture& picture, std::string_view place) {
  check_picture_bytes(picture.width, picture.height, picture.rgba.size(), place);
  Image image{picture.width, picture.height};
  image.pixels.resize(picture.rgba.size() / sizeof(Colour));
  std::memcpy(static_cast<void*>(image.pixels.data()), picture.rgba.data(), picture.rgba.size());
  return image;
}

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

// The public functions that make the parts of a recipe.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"
#include "content/content.hpp"
#include "content/tile_names.hpp"
#include "tilewright/samples.hpp"

namespace tilewright {
namespace {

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
    if (name.empty()) fail(place, "a tile's name cannot be empty");
    if (!seen.insert(name).second) fail(place, "the name '{}' is given twice", name);
  }
  for (const std::int32_t& label : labels.cells) {
    if (label >= 0 && label < std::ssize(labels.names)) continue;
    fail(place, "the label at {} is {}, but there are {} names, counted from 0",
         shape.text(shape.point(&label - labels.cells.data())), label, labels.names.size());
  }
}

Map map_of_labels(const Labels& labels, std::string_view place) {
  Map map{shape_of_labels(labels.size, labels.cells.size(), place), labels.names, labels.cells};
  if (labels.names.empty()) {
    name_by_digits(map);
    return map;
  }
  check_named(labels, map.shape, place);
  // Two of the names may be one that is spelt in two ways.
  TileNames names;
  std::vector<std::int32_t> numbers;
  for (const std::string& name : labels.names) numbers.push_back(names.number(name));
  for (std::int32_t& cell : map.cells) cell = numbers[cell];
  map.tiles = names.names();
  return map;
}

}  // namespace

SampleData sample_of(std::span<const int> size, std::span<const std::int32_t> cells,
                     std::vector<std::string> names, std::string_view place) {
  const Shape shape = shape_of_labels(size, cells.size(), place);
  Labels labels{shape.sizes(), {cells.begin(), cells.end()}, std::move(names)};
  if (!labels.names.empty()) check_named(labels, shape, place);
  return labels;
}

SampleData sample_of(int width, int height, std::span<const std::uint8_t> rgba,
                     std::string_view place) {
  check_sample_size(rgba.size() / sizeof(Colour), place);
  return picture_of(width, height, rgba, place);
}

Picture picture_of(int width, int height, std::span<const std::uint8_t> rgba,
                   std::string_view place) {
  check_picture_bytes(width, height, rgba.size(), place);
  return {width, height, {rgba.begin(), rgba.end()}};
}

Picture picture_of(const Image& image) {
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

Map map_of(const SampleData& data, std::string_view place) {
  if (const auto* labels = std::get_if<Labels>(&data)) return map_of_labels(*labels, place);
  const auto& picture = std::get<Picture>(data);
  check_sample_size(picture.rgba.size() / sizeof(Colour), place);
  return map_of_colours(image_of(picture, place));
}

Map map_of_rows(const std::vector<std::string>& rows) {
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  TileNames names;
  Map map;
  std::int64_t width = 0;
  for (const std::string& row : rows) {
    const std::size_t before = map.cells.size();
    for (std::string_view rest = row; !rest.empty();) {
      const std::string_view character(
          rest.begin(), std::find_if(rest.begin() + 1, rest.end(), starts_character));
      map.cells.push_back(names.number(character));
      rest.remove_prefix(character.size());
    }
    if (&row == rows.data()) width = std::ssize(map.cells);
    if (std::cmp_equal(map.cells.size() - before, width)) continue;
    fail("rows", "row {} has {} cells, but the first has {}", &row - rows.data() + 1,
         map.cells.size() - before, width);
  }
  map.shape = Shape::of(std::array<std::int64_t, 2>{width, std::ssize(rows)}, "rows");
  map.tiles = names.names();
  return map;
}

std::vector<Band> bands_of(const Rectangle& rectangle, const std::string& place) {
  if (rectangle.at.size() != rectangle.size.size() || rectangle.at.empty() ||
      rectangle.at.size() > max_dims) {
    fail(place, "a rectangle needs a corner and a size with as many numbers, from 1 to {}",
         max_dims);
  }
  std::vector<Band> bands;
  for (int axis = 0; axis < std::ssize(rectangle.at); ++axis) {
    const std::int64_t at = rectangle.at[axis];
    const std::int64_t size = rectangle.size[axis];
    if (size < 1) fail(place, "a rectangle's size must be at least 1, not {}", size);
    const std::int64_t last_start = std::numeric_limits<std::int64_t>::max() - (size - 1);
    bands.push_back({Along{axis}, at, std::min(at, last_start) + (size - 1)});
  }
  return bands;
}

Band noise_band(Noise noise, double min, double max, const std::string& place) {
  if (!(min >= 0 && max <= 1)) fail(place, "'min' and 'max' must be from 0 to 1");
  // A band that ends where the next begins shares no cell with it.
  const auto level = [](double share) { return std::llround(share * Noise::levels); };
  if (min >= max || level(min) == level(max)) fail(place, "'min' must be below 'max'");
  return {std::move(noise), level(min), level(max) - 1};
}

}  // namespace tilewright

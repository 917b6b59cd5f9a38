// Median cut gives a first palette, and Lloyd's method (1982) moves it to where the pixels are.
#include "colours/colours.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_set>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"

namespace tilewright {
namespace {

constexpr int lloyd_rounds = 12;
/// Enough to find a palette from.
constexpr std::size_t probed_pixels = 1 << 16;

std::size_t nearest(std::span<const Colour> palette, Colour colour) {
  const auto distance = [&](Colour other) {
    const auto square = [](int difference) { return difference * difference; };
    // The eye tells greens apart best.
    return 3 * square(colour.r - other.r) + 4 * square(colour.g - other.g) +
           2 * square(colour.b - other.b);
  };
  return std::ranges::min_element(palette, {}, distance) - palette.begin();
}

void refine(std::vector<Colour>& palette, std::span<const Colour> pixels) {
  std::vector<std::array<std::uint64_t, 4>> sums(palette.size());
  for (const Colour pixel : pixels) {
    auto& sum = sums[nearest(palette, pixel)];
    sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b, sum[3] + 1};
  }
  for (std::size_t entry = 0; entry < palette.size(); ++entry) {
    const auto& sum = sums[entry];
    if (sum[3] == 0) continue;
    const auto mean = [&](int channel) {
      return static_cast<std::uint8_t>((sum[channel] + sum[3] / 2) / sum[3]);
    };
    palette[entry] = {mean(0), mean(1), mean(2), 255};
  }
}

bool is_clear(Colour colour) {
  return colour.a < 128;
}

/// Stops as soon as it knows, which in a photograph is within its first rows.
bool have_more_colours(std::span<const Image> pictures, std::size_t most) {
  std::unordered_set<std::uint32_t> distinct;
  for (const Image& picture : pictures) {
    for (const Colour pixel : picture.pixels) {
      distinct.insert(std::bit_cast<std::uint32_t>(pixel));
      if (distinct.size() > most) return true;
    }
  }
  return false;
}

std::vector<Colour> palette_for(std::span<const Image> pictures, std::size_t most) {
  std::size_t total = 0;
  for (const Image& picture : pictures) total += picture.pixels.size();
  std::vector<Colour> pixels;
  bool any_clear = false;
  for (const Image& picture : pictures) {
    any_clear = any_clear || std::ranges::any_of(picture.pixels, is_clear);
    // An odd step, so that it does not keep to a few columns of the usual widths.
    for (std::size_t at = 0; at < picture.pixels.size(); at += total / probed_pixels | 1) {
      if (!is_clear(picture.pixels[at])) pixels.emplace_back(picture.pixels[at]).a = 255;
    }
  }
  // The first entry is the transparent one.
  std::vector<Colour> palette = reduced_palette(pixels, any_clear ? most : most + 1).colours;
  if (palette.size() > 1) palette.erase(palette.begin());
  for (int round = 0; round < lloyd_rounds; ++round) refine(palette, pixels);
  return palette;
}

void quantise(std::span<Image> pictures, int colours, std::string_view place) {
  if (colours < 2 || std::cmp_greater_equal(colours, palette_size)) {
    fail(place, "--colours must be from 2 to {}, not {}", palette_size - 1, colours);
  }
  if (!have_more_colours(pictures, colours)) return;
  const std::vector<Colour> palette = palette_for(pictures, colours);
  for (Image& picture : pictures) {
    for (Colour& pixel : picture.pixels) {
      pixel = is_clear(pixel) ? Colour{} : palette[nearest(palette, pixel)];
    }
  }
}

}  // namespace

std::optional<Image> strip_of(const Sample& sample) {
  std::vector<std::optional<Colour>> colours(sample.map.tiles.size());
  std::ranges::transform(sample.map.tiles, colours.begin(), named_colour);
  Image strip{static_cast<int>(sample.map.cells.size()), 1};
  for (const std::int32_t cell : sample.map.cells) {
    if (cell < 0 || !colours[cell]) return std::nullopt;
    strip.pixels.push_back(*colours[cell]);
  }
  return strip;
}

void limit_colours(std::span<Image> pictures, std::optional<int> colours, std::string_view place) {
  if (colours) {
    quantise(pictures, *colours, place);
  } else if (have_more_colours(pictures, limits::patterns)) {
    fail(place,
         "the different colours are past the limit of {}; the method can only copy a sample in "
         "which so little repeats, such as a photograph: try --colours 8 or fewer, on a smaller "
         "picture",
         limits::patterns);
  }
}

void reduce_colours(Content& content, int colours) {
  if (content.samples.empty()) {
    fail(content.place, "--colours applies to samples, and this input lists its tiles");
  }
  std::vector<Image> strips;
  for (const Sample& sample : content.samples) {
    std::optional<Image> strip = strip_of(sample);
    if (!strip) {
      fail(sample.place, "--colours applies to pictures, and this sample holds more than colours");
    }
    strips.push_back(*std::move(strip));
  }
  quantise(strips, colours, content.place);
  for (std::size_t index = 0; index < strips.size(); ++index) {
    Map& map = content.samples[index].map;
    const Shape shape = map.shape;
    map = map_of_colours(strips[index]);
    map.shape = shape;
  }
}

}  // namespace tilewright

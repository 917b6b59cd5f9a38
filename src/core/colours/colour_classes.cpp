// In pixel art of many shades hardly a window occurs twice, so its windows could only spell the
// picture again. Its rules are learnt from a few classes of colour instead.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <set>
#include <unordered_set>
#include <vector>

#include "base/random.hpp"
#include "base/shape.hpp"
#include "colours/colours.hpp"
#include "content/colour_names.hpp"

namespace tilewright {
namespace {

/// A palette up to this size was picked by an artist, colour by colour.
constexpr std::size_t most_plain_colours = 32;
/// With more distinct windows than this percentage of all, too little repeats to learn from.
constexpr std::size_t too_varied_percent = 75;
/// The classes are as many as can be while the distinct windows stay within both of these.
constexpr std::size_t classed_percent = 25;
constexpr std::size_t most_classed_windows = 700;
constexpr int most_classes = 8;
/// Classes that are closer than this only split the grain of one surface.
constexpr int least_apart = 32;

struct WindowCount {
  std::size_t windows = 0;
  std::size_t distinct = 0;
};

/// Of the upright windows that lie within a sample.
WindowCount count_windows(const Content& content, std::span<const Colour> pixels) {
  const Shape window = window_shape(content.learning.n, content.grid.shape.dims);
  std::unordered_set<std::uint64_t> hashes;
  std::size_t windows = 0;
  for (const Sample& sample : content.samples) {
    const Shape& shape = sample.map.shape;
    Shape starts = shape;
    for (int axis = 0; axis < max_dims; ++axis) starts.size[axis] -= window.size[axis] - 1;
    for_each_point(starts, [&](const Point& start) {
      std::uint64_t hash = 0;
      for_each_point(window, [&](const Point& at) {
        hash = scramble(hash +
                        std::bit_cast<std::uint32_t>(pixels[shape.index(start) + shape.index(at)]));
      });
      hashes.insert(hash);
      ++windows;
    });
    pixels = pixels.subspan(shape.cells());
  }
  return {windows, hashes.size()};
}

/// Of the few colours that the pixels have.
bool are_far_apart(std::span<const Colour> pixels) {
  const std::set<Colour> palette(pixels.begin(), pixels.end());
  return std::ranges::all_of(palette, [&](Colour one) {
    const auto is_close = [&](Colour other) { return colour_distance(one, other) < least_apart; };
    return std::ranges::count_if(palette, is_close) == 1;
  });
}

/// The pixels in the most colours that are far apart and whose windows repeat enough, or else in
/// two.
std::vector<Colour> reduced(const Content& content, const std::vector<Colour>& pixels) {
  for (int classes = most_classes;; --classes) {
    Image strip{static_cast<int>(pixels.size()), 1, pixels};
    limit_colours({&strip, 1}, classes, content.place);
    const auto [windows, distinct] = count_windows(content, strip.pixels);
    const bool repeats =
        100 * distinct <= classed_percent * windows && distinct <= most_classed_windows;
    if ((repeats && are_far_apart(strip.pixels)) || classes == 2) return std::move(strip.pixels);
  }
}

}  // namespace

std::map<std::string, std::string> colour_classes_for(const Content& content) {
  const bool applies = content.copies_samples() && content.tiles.empty() &&
                       content.learning.type == ModelType::overlapping &&
                       content.grid.type == GridType::square && content.grid.shape.dims == 2;
  if (!applies) return {};
  std::set<std::string_view> names;
  for (const Sample& sample : content.samples) {
    names.insert(sample.map.tiles.begin(), sample.map.tiles.end());
  }
  if (names.size() <= most_plain_colours) return {};
  std::vector<Colour> pixels;
  for (const Sample& sample : content.samples) {
    const std::optional<Image> strip = strip_of(sample);
    if (!strip) return {};
    pixels.insert(pixels.end(), strip->pixels.begin(), strip->pixels.end());
  }
  const auto [windows, distinct] = count_windows(content, pixels);
  if (100 * distinct <= too_varied_percent * windows) return {};

  // A class is named after the true colour that is nearest to its mean.
  const std::vector<Colour> means = reduced(content, pixels);
  std::map<Colour, Colour> typical;
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    Colour& best = typical.try_emplace(means[at], pixels[at]).first->second;
    if (colour_distance(pixels[at], means[at]) < colour_distance(best, means[at]))
      best = pixels[at];
  }
  std::map<Colour, std::string_view> names_by_colour;
  for (const std::string_view name : names) {
    if (const auto colour = named_colour(name)) names_by_colour[*colour] = name;
  }
  std::map<std::string, std::string> classes;
  auto mean = means.begin();
  for (const Sample& sample : content.samples) {
    for (const std::int32_t cell : sample.map.cells) {
      classes.try_emplace(sample.map.tiles[cell], names_by_colour.at(typical.at(*mean++)));
    }
  }
  return classes;
}

}  // namespace tilewright

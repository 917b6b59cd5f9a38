#include "recipe/steering_options.hpp"

#include <algorithm>
#include <limits>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "content/colour_names.hpp"

namespace tilewright {
namespace {

constexpr std::uint8_t half_bright = 128;

/// For each of the painting's names, whether it marks the inside of a mask.
std::vector<bool> inside_names(const Painting& painting) {
  std::vector<bool> inside;
  if (!painting.is_picture) {
    for (const std::string& name : painting.map.tiles) {
      inside.push_back(name != "." && name != " " && name != "0" && name != "-1");
    }
    return inside;
  }
  std::vector<Colour> colours;
  for (const std::string& name : painting.map.tiles) colours.push_back(named_colour(name).value());
  const auto is_opaque = [](Colour colour) { return colour.a >= half_bright; };
  const bool by_light = std::ranges::all_of(colours, is_opaque);
  for (const Colour colour : colours) {
    inside.push_back(by_light ? std::max({colour.r, colour.g, colour.b}) >= half_bright
                              : is_opaque(colour));
  }
  return inside;
}

}  // namespace

Mask mask_of(const Painting& painting) {
  const std::vector<bool> names = inside_names(painting);
  Mask mask{.shape = painting.map.shape, .place = painting.place};
  mask.inside.reserve(painting.map.cells.size());
  for (const std::int32_t name : painting.map.cells)
    mask.inside.push_back(name >= 0 && names[name]);
  if (std::find(mask.inside.begin(), mask.inside.end(), true) == mask.inside.end()) {
    fail(painting.place, "nothing is inside this mask; mark the inside {}",
         painting.is_picture ? "in white on black, or in any colour on a transparent background"
                             : "with anything but a blank, '.', '0' or '-1'");
  }
  return mask;
}

Painting plain_background(const std::string& word, const std::string& place) {
  return {.map = {.tiles = {composed(word)}, .cells = {0}}, .place = place};
}

void apply_steering_options(Content& content, const InputOptions& options, const Folder& here) {
  Steering& steering = content.steering;
  if (options.complete) {
    steering.partial = here.files("--complete").partial(*options.complete, content);
    steering.reroll.clear();
    content.size_of_partial = options.size.empty();
  }
  for (const Rectangle& rectangle : options.reroll) {
    steering.reroll.push_back({.bands = bands_of(rectangle, "--reroll"), .place = "--reroll"});
  }
  if (options.reroll_mask) {
    steering.reroll.push_back(
        {.mask = mask_of(here.files("--reroll").painting(*options.reroll_mask)),
         .place = "--reroll"});
  }
  if (!steering.reroll.empty() && !steering.partial) {
    fail("--reroll", "there is no result to roll again; name one with --complete");
  }
  if (options.mask) steering.outline = mask_of(here.files("--mask").painting(*options.mask));
}

}  // namespace tilewright

// A picture's colours serve as the names of its tiles.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tilewright/image.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// All that is wholly transparent is one colour, whatever an eraser has left under it.
constexpr Colour visible(Colour colour) {
  return colour.a == 0 ? Colour{} : colour;
}

/// Of what is visible: "#rrggbb", or "#rrggbbaa" if not opaque.
std::string colour_name(Colour colour);
/// The reverse, in either letter case.
std::optional<Colour> named_colour(std::string_view name);
inline bool is_colour(std::string_view name) {
  return named_colour(name).has_value();
}

/// The sum of the differences in each channel.
int colour_distance(Colour a, Colour b);

/// A cell for each pixel, named after its colour.
Map map_of_colours(const Image& image);

}  // namespace tilewright

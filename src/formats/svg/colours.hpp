// The colours of CSS. All text is in lower case.
#pragma once

#include <string_view>

#include "content/image.hpp"

namespace tilewright::svg {

/// A name, #rgb, #rrggbb, rgb() or hsl(), with or without opacity. "none" is transparent.
Colour parse_colour(std::string_view text, std::string_view place);

/// From 0 to 1.
double parse_opacity(std::string_view text, std::string_view place);

Colour faded(Colour colour, double opacity);

}  // namespace tilewright::svg

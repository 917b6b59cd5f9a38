// One line of lettering, for labels.
#pragma once

#include <string_view>

#include "tilewright/image.hpp"

namespace tilewright {

inline constexpr int text_height = 12;

/// On a transparent ground. The font has only ASCII: any other character is drawn as "?". Text
/// wider than `max_width` loses its middle, since names often differ only at their ends.
Image draw_text(std::string_view text, Colour colour, int max_width);

/// Writes in the middle of an image, as large as fits. An image too small for a letter gets none.
void write_across(Image& image, std::string_view text, Colour colour);

/// Writes one character faintly in the middle of an image of this colour, if the font has it and it
/// fits. The first pixel stays as it is.
void write_letter(Image& image, std::string_view letter, Colour ground);

/// Whether lettering on this colour should be light.
bool is_dark(Colour ground);

}  // namespace tilewright

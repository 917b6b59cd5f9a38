// Pictures as indexes into a short list of colours, for PNG and GIF.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tilewright/image.hpp"

namespace tilewright {

struct Paletted {
  std::vector<Colour> colours;
  std::vector<std::uint8_t> pixels;
};

inline constexpr std::size_t palette_size = 256;

/// Nothing if there are too many colours.
std::optional<Paletted> exact_palette(std::span<const Colour> pixels);

/// The nearest picture that has a palette, by median cut (Heckbert, 1982). Pixels must be opaque
/// or wholly transparent. Of the `most` colours, at least 2, the first is always the transparent
/// one.
Paletted reduced_palette(std::span<const Colour> pixels, std::size_t most = palette_size);

}  // namespace tilewright

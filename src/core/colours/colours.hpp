#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "content/content.hpp"

namespace tilewright {

// Pictures as indexes into a short list of colours, for PNG and GIF.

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

// Samples with fewer colours. They share one palette. Pixels that are more than half transparent
// become wholly so, which counts as a colour.

/// Reduces the pictures, or refuses them, before a photograph's million colours are each named.
void limit_colours(std::span<Image> pictures, std::optional<int> colours, std::string_view place);

/// For samples that are read already.
void reduce_colours(Content& content, int colours);

/// As Content::colour_classes has them. Empty unless the recipe, which is settled, needs them.
std::map<std::string, std::string> colour_classes_for(const Content& content);

/// The sample's cells in one row. Nothing unless all are colours.
std::optional<Image> strip_of(const Sample& sample);

}  // namespace tilewright

// Samples with fewer colours. They share one palette. Pixels that are more than half transparent
// become wholly so, which counts as a colour.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "content/content.hpp"

namespace tilewright {

/// Reduces the pictures, or refuses them, before a photograph's million colours are each named.
void limit_colours(std::span<Image> pictures, std::optional<int> colours, std::string_view place);

/// For samples that are read already.
void reduce_colours(Content& content, int colours);

/// As Content::colour_classes has them. Empty unless the recipe, which is settled, needs them.
std::map<std::string, std::string> colour_classes_for(const Content& content);

/// The sample's cells in one row. Nothing unless all are colours.
std::optional<Image> strip_of(const Sample& sample);

}  // namespace tilewright

// The options that steer, and what they share with a recipe's keys.
#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"
#include "recipe/file_reader.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

/// Applies `complete`, `reroll` and `mask`.
void apply_steering_options(Content& content, const InputOptions& options, const Folder& here);

/// In a picture the opaque pixels are inside, or the bright ones if all are opaque. In any other
/// map, every cell is but those that are blank, "." or "0".
Mask mask_of(const Painting& painting);

/// One tile all over.
Painting plain_background(const std::string& word, const std::string& place = "--background");

}  // namespace tilewright

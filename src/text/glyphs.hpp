#pragma once

#include <string_view>
#include <vector>

namespace tilewright {

/// Cuts valid UTF-8 into what a reader sees as characters: a letter keeps its accents, and an emoji
/// its modifiers and whatever is joined to it.
std::vector<std::string_view> glyphs(std::string_view text);

}  // namespace tilewright

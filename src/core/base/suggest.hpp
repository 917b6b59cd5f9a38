#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tilewright {

/// The end of a message about an unknown word: "; did you mean 'grass'?" if a known word is near
/// it, else a short list of the known words, or "" if there are none.
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

/// Whether one letter is missing, added, changed or swapped with the next, letter case aside.
bool is_slip(std::string_view typed, std::string_view meant);

}  // namespace tilewright

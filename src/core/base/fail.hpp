// Errors in the input, and what their messages suggest.
#pragma once

#include <fmt/core.h>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "tilewright/error.hpp"

namespace tilewright {

/// Throws an InputError that reads "PLACE: CAUSE", or just the cause where `place` is empty.
template <typename... Args>
[[noreturn]] void fail(std::string_view place, fmt::format_string<Args...> cause, Args&&... args) {
  const std::string text = fmt::format(cause, std::forward<Args>(args)...);
  throw InputError(place.empty() ? text : fmt::format("{}: {}", place, text));
}

/// `what` is a noun whose plural ends in s, such as "tile".
inline void check_index(std::size_t index, std::size_t count, std::string_view what,
                        std::string_view place = {}) {
  if (index >= count)
    fail(place, "there is no {0} {1}, but {2} {0}s, counted from 0", what, index, count);
}

/// The end of a message about an unknown word: "; did you mean 'grass'?" if a known word is near
/// it, else a short list of the known words, or "" if there are none.
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

/// Whether one letter is missing, added, changed or swapped with the next, letter case aside.
bool is_slip(std::string_view typed, std::string_view meant);

}  // namespace tilewright

#pragma once

#include <fmt/core.h>

#include <cstddef>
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

}  // namespace tilewright

#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/checkpoint.hpp"

namespace tilewright {

/// So many copies of a value. The largest maps and pictures take seconds to fill, so it passes
/// checkpoints.
template <typename T>
std::vector<T> filled(std::size_t count, const T& value) {
  constexpr std::size_t at_a_time = 1 << 20;
  std::vector<T> values;
  values.reserve(count);
  while (values.size() < count) {
    const std::size_t more = std::min(count - values.size(), at_a_time);
    checkpoint(more);
    values.insert(values.end(), more, value);
  }
  return values;
}

}  // namespace tilewright

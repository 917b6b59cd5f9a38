#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "base/checkpoint.hpp"

namespace tilewright {

/// Numbers in groups by a small key, end to end. It is made by a stable counting sort.
struct Groups {
  Groups() = default;
  /// `key_at(i)` is the key of `numbers[i]`, and is below `keys`.
  Groups(std::span<const std::uint32_t> numbers, std::size_t keys, auto key_at)
      : first(keys + 1), members(numbers.size()) {
    for (std::size_t i = 0; i < numbers.size(); ++i) ++first[key_at(i)];
    std::partial_sum(first.begin(), first.end(), first.begin());
    for (std::size_t i = numbers.size(); i-- > 0;) {
      checkpoint_at_turn(i);
      members[--first[key_at(i)]] = numbers[i];
    }
  }

  [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t key) const {
    return std::span(members).subspan(first[key], first[key + 1] - first[key]);
  }

  std::vector<std::uint32_t> first;  ///< where each key's members start, and last their number
  std::vector<std::uint32_t> members;
};

}  // namespace tilewright

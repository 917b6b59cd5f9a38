#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"

namespace tilewright {

/// Numbers the distinct lists of one length in the order in which they are first seen.
class WindowTable {
 public:
  using Window = std::span<const std::int32_t>;

  explicit WindowTable(std::size_t length) : length_(length), slots_(256, vacant) {}

  std::uint32_t number(Window window) {
    std::uint32_t& slot = slot_for(window);
    if (slot != vacant) return slot;
    slot = size_++;
    values_.insert(values_.end(), window.begin(), window.end());
    if (std::size_t{size_} * 4 > slots_.size()) grow();
    return size_ - 1;
  }

  std::optional<std::uint32_t> find(Window window) {
    const std::uint32_t slot = slot_for(window);
    return slot == vacant ? std::nullopt : std::optional(slot);
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  /// The lists, end to end.
  [[nodiscard]] const std::vector<std::int32_t>& values() const { return values_; }

 private:
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  [[nodiscard]] Window window_at(std::uint32_t number) const {
    return Window(values_).subspan(number * length_, length_);
  }

  std::uint32_t& slot_for(Window window) {
    std::uint64_t hash = 0;
    for (const std::int32_t value : window) hash = (hash + value) * golden_gamma;
    for (hash = scramble(hash);; ++hash) {
      std::uint32_t& slot = slots_[hash & (slots_.size() - 1)];
      if (slot == vacant || std::ranges::equal(window, window_at(slot))) return slot;
    }
  }

  void grow() {
    slots_.assign(slots_.size() * 4, vacant);
    for (std::uint32_t known = 0; known < size_; ++known) slot_for(window_at(known)) = known;
  }

  std::size_t length_;
  std::uint32_t size_ = 0;
  std::vector<std::int32_t> values_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace tilewright

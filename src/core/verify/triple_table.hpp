#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace tilewright::verify {

/// Numbers distinct triples of small numbers, in the order in which they are added.
class TripleTable {
 public:
  static constexpr int number_bits = 21;
  /// The number of every triple that was never added.
  static constexpr std::uint32_t stranger = (1U << number_bits) - 1;

  static std::uint64_t key(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
    return a | b << number_bits | c << (2 * number_bits);
  }

  [[nodiscard]] std::uint32_t find(std::uint64_t key) const { return slots_[slot_of(key)].number; }

  std::uint32_t add(std::uint64_t key) {
    Slot& slot = slots_[slot_of(key)];
    if (slot.number != stranger) return slot.number;
    slot = {key, size_++};
    if (std::size_t{size_} * 4 > slots_.size()) grow();
    return size_ - 1;
  }

 private:
  struct Slot {
    std::uint64_t key = ~std::uint64_t{0};
    std::uint32_t number = stranger;
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
    std::size_t slot = (key * golden_gamma) >> (64 - slot_bits_);
    while (slots_[slot].key != key && slots_[slot].number != stranger) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
  }

  void grow() {
    slot_bits_ += 2;
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(std::size_t{1} << slot_bits_))) {
      if (old.number != stranger) slots_[slot_of(old.key)] = old;
    }
  }

  int slot_bits_ = 8;
  std::uint32_t size_ = 0;
  std::vector<Slot> slots_{std::size_t{1} << slot_bits_};
};

}  // namespace tilewright::verify

// Numbers windows exactly, at a cost that hardly depends on their size, by the method of Karp,
// Miller and Rosenberg (1972): a long stretch is known by the numbers of a few shorter stretches
// that cover it. Stretches grow along x, then along y, and so on.
#pragma once

#include <climits>

#include "base/random.hpp"
#include "verify/checks.hpp"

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

class WindowSet {
 public:
  /// The number of every window that was never learnt.
  static constexpr std::uint32_t stranger = TripleTable::stranger;

  /// `place` goes in errors.
  WindowSet(const Shape& window, std::string place);

  /// The sample, with a margin that lets a window start at each cell if it wraps.
  [[nodiscard]] Numbers with_margin(const Numbers& sample, bool wrap) const;
  /// Adds the windows that lie inside `values`, and returns their numbers, by where they start.
  Numbers learn(Numbers values);
  /// The numbers of a result's windows that start from `begin` up to `end` along the `band_axis`.
  /// There are none if it is too small.
  [[nodiscard]] Numbers find(const CheckedMap& result, int begin = 0, int end = INT_MAX) const;

  static int band_axis(const Shape& shape) { return std::max(shape.dims - 1, 1); }

 private:
  /// One step of growth.
  struct Stage {
    int axis = 0;
    /// Where the second and third stretch start.
    std::array<int, 2> offsets{};
    TripleTable table;
  };

  Shape window_;
  std::string place_;
  std::vector<Stage> stages_;
};

}  // namespace tilewright::verify

// Sets of the output's positions, as runs of consecutive numbers.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/checkpoint.hpp"
#include "base/shape.hpp"

namespace tilewright {

struct Stretch {
  std::size_t first = 0;
  std::size_t length = 1;

  [[nodiscard]] std::size_t end() const { return first + length; }
  bool operator==(const Stretch&) const = default;
};

/// In ascending order, and not overlapping.
using Stretches = std::vector<Stretch>;

/// Adds a position that is past all the others.
inline void append_position(Stretches& stretches, std::size_t position) {
  if (!stretches.empty() && stretches.back().end() == position) {
    ++stretches.back().length;
  } else {
    stretches.push_back({position});
  }
}

template <typename Visit>
void for_each_position(std::span<const Stretch> stretches, Visit visit) {
  std::size_t turn = 0;
  for (const Stretch& run : stretches) {
    for (std::size_t position = run.first; position < run.end(); ++position) {
      checkpoint_at_turn(turn++);
      visit(position);
    }
  }
  checkpoint(turn);
}

/// The positions below `count` that pass the test.
template <typename Test>
Stretches positions_where(std::size_t count, Test test) {
  Stretches stretches;
  for (std::size_t position = 0; position < count; ++position) {
    checkpoint_at_turn(position);
    if (test(position)) append_position(stretches, position);
  }
  return stretches;
}

/// The positions from `begin` up to `end` along one axis, as far as the shape has them.
Stretches slab(const Shape& shape, int axis, int begin, int end);

/// The positions of `whole` that are not in `holes`.
Stretches without(std::span<const Stretch> whole, std::span<const Stretch> holes);

/// Puts runs in order, and joins those that overlap.
Stretches merged(std::vector<Stretch> runs);

}  // namespace tilewright

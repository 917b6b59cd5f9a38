// Sets of the output's positions, as runs of consecutive numbers.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/shape.hpp"

namespace tilewright {

struct CellRun {
  std::size_t first = 0;
  std::size_t length = 1;

  [[nodiscard]] std::size_t end() const { return first + length; }
  bool operator==(const CellRun&) const = default;
};

/// In ascending order, and not overlapping.
using CellRuns = std::vector<CellRun>;

/// Adds a position that is past all the others.
inline void append_position(CellRuns& runs, std::size_t position) {
  if (!runs.empty() && runs.back().end() == position) {
    ++runs.back().length;
  } else {
    runs.push_back({position});
  }
}

template <typename Visit>
void for_each_position(std::span<const CellRun> runs, Visit visit) {
  std::size_t turn = 0;
  for (const CellRun& run : runs) {
    for (std::size_t position = run.first; position < run.end(); ++position) {
      checkpoint_at_turn(turn++);
      visit(position);
    }
  }
  checkpoint(turn);
}

/// Those of the positions that pass the test.
template <typename Test>
CellRuns positions_where(const CellRuns& among, Test test) {
  CellRuns passed;
  for_each_position(among, [&](std::size_t position) {
    if (test(position)) append_position(passed, position);
  });
  return passed;
}

/// The positions from `begin` up to `end` along one axis, as far as the shape has them.
CellRuns slab(const Shape& shape, int axis, int begin, int end);

/// The positions of `whole` that are not in `holes`.
CellRuns without(std::span<const CellRun> whole, std::span<const CellRun> holes);

/// Puts runs in order, and joins those that overlap.
CellRuns merged(CellRuns runs);

}  // namespace tilewright

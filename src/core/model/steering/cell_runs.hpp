// Sets of the output's positions, as runs of consecutive numbers.
#pragma once

#include <span>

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
inline CellRuns slab(const Shape& shape, int axis, int begin, int end) {
  begin = std::max(begin, 0);
  end = std::min(end, shape.size[axis]);
  const std::size_t stride = shape.stride(axis);
  CellRuns runs;
  for (std::size_t base = 0; begin < end && base < shape.cells(); base += shape.stride(axis + 1)) {
    runs.push_back({base + begin * stride, (end - begin) * stride});
  }
  return runs;
}

/// The positions of `whole` that are not in `holes`.
inline CellRuns without(std::span<const CellRun> whole, std::span<const CellRun> holes) {
  CellRuns rest;
  for (const CellRun& run : whole) {
    const auto is_before = [&](const CellRun& hole) { return hole.end() <= run.first; };
    std::size_t next = run.first;
    for (auto hole = std::ranges::partition_point(holes, is_before);
         hole != holes.end() && hole->first < run.end(); ++hole) {
      if (hole->first > next) rest.push_back({next, hole->first - next});
      next = hole->end();
    }
    if (next < run.end()) rest.push_back({next, run.end() - next});
  }
  return rest;
}

/// Puts runs in order, and joins those that overlap.
inline CellRuns merged(CellRuns runs) {
  std::ranges::sort(runs, {}, &CellRun::first);
  CellRuns joined;
  for (const CellRun& run : runs) {
    if (joined.empty() || joined.back().end() < run.first) {
      joined.push_back(run);
    } else {
      joined.back().length = std::max(joined.back().end(), run.end()) - joined.back().first;
    }
  }
  return joined;
}

}  // namespace tilewright

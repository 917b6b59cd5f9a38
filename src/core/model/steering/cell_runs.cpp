#include "model/steering/cell_runs.hpp"

#include <algorithm>

namespace tilewright {

CellRuns slab(const Shape& shape, int axis, int begin, int end) {
  begin = std::max(begin, 0);
  end = std::min(end, shape.size[axis]);
  const std::size_t stride = shape.stride(axis);
  CellRuns runs;
  for (std::size_t base = 0; begin < end && base < shape.cells(); base += shape.stride(axis + 1)) {
    runs.push_back({base + begin * stride, (end - begin) * stride});
  }
  return runs;
}

CellRuns without(std::span<const CellRun> whole, std::span<const CellRun> holes) {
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

CellRuns merged(CellRuns runs) {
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

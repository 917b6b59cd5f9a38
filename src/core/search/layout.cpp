#include "search/layout.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "search/ladder.hpp"

namespace tilewright {
namespace {

constexpr int smallest_side = 8;
constexpr int longest_side = 4096;

int asked_side(const SearchOptions& options, int axis) {
  if (options.block.size() == 1 && axis == 1) return options.block[0];
  return axis < std::ssize(options.block) ? options.block[axis] : 0;
}

Shape block_of(const Shape& shape, const SearchOptions& options, int side) {
  Shape block = shape;
  for (int axis = 0; axis < shape.dims; ++axis) {
    const int asked = asked_side(options, axis);
    block.size[axis] = std::min(asked > 0 ? asked : side, shape.size[axis]);
  }
  return block;
}

}  // namespace

SweepPlan plan_sweep(const Lattice& lattice, const SearchOptions& options, std::size_t cells) {
  const Shape& shape = lattice.shape;
  if (std::ssize(options.block) > shape.dims) {
    fail("block", "it has {} sizes, but the grid has {}", options.block.size(), shape.dims);
  }
  if (std::ranges::any_of(options.block, [](int side) { return side < 0; })) {
    fail("block", "a size cannot be negative");
  }
  int side = smallest_side;
  while (side < longest_side && block_of(shape, options, side + 4).cells() <= cells) {
    side += 4;
  }

  SweepPlan plan{.area = {.shape = shape},
                 .block = block_of(shape, options, side).size,
                 .rungs = block_rungs(options.order, options.scan, lattice),
                 .workers = workers_of(options)};
  int shortest = INT32_MAX;
  for (int axis = 0; axis < max_dims; ++axis) {
    const bool spans = plan.block[axis] == shape.size[axis];
    if (!spans) shortest = std::min(shortest, plan.block[axis]);
    // The layers of a model rest on each other, so a block keeps its height.
    const bool whole = asked_side(options, axis) > 0 || (axis >= 2 && spans);
    plan.smallest[axis] = whole ? plan.block[axis] : smallest_side;
  }
  plan.overlap = options.overlap.value_or(std::min({shortest / 8 + 2, shortest / 2, 8}));
  if (plan.overlap < 0 || plan.overlap >= shortest) {
    fail("overlap", "{} must be at least 0, and less than the side of a block", plan.overlap);
  }
  for (int axis = 0; axis < shape.dims; ++axis) {
    if (lattice.wrap[axis] && plan.block[axis] < shape.size[axis]) {
      plan.area.shape.size[axis] += plan.overlap;
    }
  }
  plan.core = plan.area;
  return plan;
}

}  // namespace tilewright

#include "search/canvas.hpp"

#include <algorithm>

#include "search/cut_out.hpp"
#include "search/ladder.hpp"

namespace tilewright {
namespace {

/// `inner`, in the coordinates of a box round it.
Box within(const Box& outer, Box inner) {
  for (int axis = 0; axis < max_dims; ++axis) inner.origin[axis] -= outer.origin[axis];
  return inner;
}

/// As Likeness::context has it.
std::vector<Origin> context_of(const Box& box, const Canvas& canvas, const Lattice& lattice) {
  const Point sight = sight_in(box.shape.dims);
  std::vector<Origin> context;
  context.reserve(with_sight(box.shape).cells());
  for_each_point(with_sight(box.shape), [&](Point at) {
    for (int axis = 0; axis < max_dims; ++axis) at[axis] += box.origin[axis] - sight[axis];
    const std::optional<Point> there = lattice.shape.contains(at) ? at : lattice.locate(at);
    context.push_back(there ? canvas.origins[lattice.shape.index(*there)] : no_origin);
  });
  return context;
}

/// How far round a block the copying of earlier ones is counted. With more, blocks of the usual
/// size could not be solved side by side.
int nearby_margin(const Lattice& lattice) {
  return 2 * sight_in(lattice.shape.dims)[0] + (lattice.shape.dims <= 2 ? 2 : 0);
}

/// As Likeness::nearby has it.
std::vector<Origin> nearby(const Box& box, const Canvas& canvas, const Lattice& lattice) {
  const Box ring = grown(box, nearby_margin(lattice), lattice);
  std::vector<Origin> origins;
  for_each_cell(ring, lattice.shape,
                [&](Cell, Cell cell) { origins.push_back(canvas.origins[cell]); });
  for_each_cell(within(ring, box), ring.shape, [&](Cell, Cell at) { origins[at] = no_origin; });
  std::erase(origins, no_origin);
  return origins;
}

}  // namespace

Painted Painter::solve(const Block& block, std::span<const Tactic> rungs, int rounds) const {
  enum Role : std::uint8_t { rim, margin, core };
  const Box outer = grown(block.box, 1, lattice());
  const std::vector<Cell> cells = cells_of(outer, lattice().shape);
  std::vector<Role> roles(cells.size(), rim);
  for_each_cell(within(outer, block.box), outer.shape, [&](Cell, Cell at) { roles[at] = margin; });
  for_each_cell(within(outer, block.core), outer.shape, [&](Cell, Cell at) { roles[at] = core; });

  Problem part = cut_out(problem, outer);
  const bool copies = !canvas.origins.empty();
  if (copies) {
    part.likeness.context = context_of(outer, canvas, lattice());
    part.likeness.nearby = nearby(block.box, canvas, lattice());
  }
  bool has_rim = false;
  for (Cell local = 0; local < cells.size(); ++local) {
    if (roles[local] != rim || canvas.tiles[cells[local]] == no_tile) continue;
    part.fixed[local] = canvas.tiles[cells[local]];
    has_rim = true;
  }

  Ladder ladder(part, tables, {rungs.begin(), rungs.end()}, block.seed, rounds);
  std::vector<Cell> conflicts;
  ladder.watch([&](Cell local) { conflicts.push_back(cells[local]); });
  Painted painted{ladder.run(UINT64_MAX, UINT64_MAX), ladder.counts(), ladder.tactic(),
                  std::move(conflicts)};
  if (painted.status != Status::solved) {
    if (has_rim) painted.status = Status::gave_up;
    return painted;
  }
  for (Cell local = 0; local < cells.size(); ++local) {
    const Cell cell = cells[local];
    if (roles[local] == rim || (roles[local] == margin && canvas.tiles[cell] == no_tile)) continue;
    const std::uint8_t chosen = ladder.solver().chosen(local) ? 1 : 0;
    painted.more_decided += canvas.tiles[cell] == no_tile ? 1 : 0;
    painted.more_chosen += chosen - canvas.chosen[cell];
    canvas.tiles[cell] = ladder.solver().tile(local);
    canvas.chosen[cell] = chosen;
    if (copies) canvas.origins[cell] = ladder.solver().origin(local);
  }
  painted.counts.blocks = 1;
  return painted;
}

bool Painter::hopeless(const Box& box) const {
  const Problem block = cut_out(problem, grown(box, 1, lattice()));
  Ladder ladder(block, tables, {complete_search}, 0, 1);
  return ladder.run(UINT64_MAX, UINT64_MAX) == Status::impossible;
}

int Painter::reach() const {
  // A rim is two cells thick where it must start on an even one.
  return 2 + (canvas.origins.empty() ? 0 : nearby_margin(lattice()));
}

bool Painter::decided(const Box& box) const {
  bool all = true;
  for_each_cell(box, lattice().shape,
                [&](Cell, Cell cell) { all &= canvas.tiles[cell] != no_tile; });
  return all;
}

}  // namespace tilewright

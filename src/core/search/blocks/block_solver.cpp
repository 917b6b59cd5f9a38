#include "search/blocks/block_solver.hpp"

#include "search/portfolio.hpp"

namespace tilewright {
namespace {

/// `inner`, in the coordinates of a box round it.
Box within(const Box& outer, Box inner) {
  for (int axis = 0; axis < max_dims; ++axis) inner.origin[axis] -= outer.origin[axis];
  return inner;
}

/// As Likeness::context has it.
std::vector<Origin> context_of(const Box& box, const Assignment& map, const Lattice& lattice) {
  const Point radii = neighbourhood_radii(box.shape.dims);
  std::vector<Origin> context;
  context.reserve(with_margin(box.shape).cells());
  for_each_point(with_margin(box.shape), [&](Point at) {
    for (int axis = 0; axis < max_dims; ++axis) at[axis] += box.origin[axis] - radii[axis];
    const std::optional<Point> there = lattice.shape.contains(at) ? at : lattice.locate(at);
    context.push_back(there ? map.origins[lattice.shape.index(*there)] : no_origin);
  });
  return context;
}

/// How far round a block the copying of earlier ones is counted. With more, blocks of the usual
/// size could not be solved side by side.
int nearby_margin(const Lattice& lattice) {
  return 2 * neighbourhood_radii(lattice.shape.dims)[0] + (lattice.shape.dims <= 2 ? 2 : 0);
}

/// As Likeness::nearby has it.
std::vector<Origin> nearby(const Box& box, const Assignment& map, const Lattice& lattice) {
  const Box ring = grown(box, nearby_margin(lattice), lattice);
  std::vector<Origin> origins;
  for_each_cell(ring, lattice.shape, [&](Cell cell) { origins.push_back(map.origins[cell]); });
  for_each_cell(within(ring, box), ring.shape, [&](Cell at) { origins[at] = no_origin; });
  std::erase(origins, no_origin);
  return origins;
}

}  // namespace

BlockSolver::BlockSolver(const Problem& problem, const Tables& tables, Assignment start,
                         const Promises* promises)
    : problem_(problem),
      lattice_(*problem.topology.lattice()),
      tables_(tables),
      promises_(promises),
      map_(std::move(start)),
      chosen_(map_.tiles.size()) {
  if (problem.likeness.exemplar && map_.origins.empty())
    map_.origins = filled(chosen_.size(), Origin{});
}

BlockResult BlockSolver::solve(const Block& block, const std::vector<Tactic>& tactics, int rounds) {
  enum Role : std::uint8_t { rim, margin, core };
  const Box outer = grown(block.box, rim_for(promises_), lattice_);
  const std::vector<Cell> cells = cells_of(outer, lattice_.shape);
  std::vector<Role> roles(cells.size(), rim);
  for_each_cell(within(outer, block.box), outer.shape, [&](Cell at) { roles[at] = margin; });
  for_each_cell(within(outer, block.core), outer.shape, [&](Cell at) { roles[at] = core; });

  Problem part = cut_out(problem_, outer);
  const bool copies = !map_.origins.empty();
  if (copies) {
    part.likeness.context = context_of(outer, map_, lattice_);
    part.likeness.nearby = nearby(block.box, map_, lattice_);
  }
  bool has_rim = false;
  for (Cell local = 0; local < cells.size(); ++local) {
    if (roles[local] != rim || map_.tiles[cells[local]] == no_tile) continue;
    part.fixed[local] = map_.tiles[cells[local]];
    has_rim = true;
  }
  if (promises_ != nullptr) {
    std::vector<Tile> before;
    before.reserve(cells.size());
    for (const Cell cell : cells) before.push_back(map_.tiles[cell]);
    promises_->bind_block(part, before);
  }

  Portfolio portfolio(part, tables_, tactics, block.seed, rounds);
  std::vector<Cell> conflicts;
  portfolio.watch([&](Cell local) { conflicts.push_back(cells[local]); });
  BlockResult result{portfolio.run(UINT64_MAX, UINT64_MAX), portfolio.counts(), portfolio.tactic(),
                     std::move(conflicts)};
  if (result.status != Status::solved) {
    if (has_rim) result.status = Status::gave_up;
    return result;
  }
  for (Cell local = 0; local < cells.size(); ++local) {
    const Cell cell = cells[local];
    if (roles[local] == rim || (roles[local] == margin && map_.tiles[cell] == no_tile)) continue;
    const std::uint8_t chosen = portfolio.solver().chosen(local) ? 1 : 0;
    result.more_decided += map_.tiles[cell] == no_tile ? 1 : 0;
    result.more_chosen += chosen - chosen_[cell];
    map_.tiles[cell] = portfolio.solver().tile(local);
    chosen_[cell] = chosen;
    if (copies) map_.origins[cell] = portfolio.solver().origin(local);
  }
  result.counts.blocks = 1;
  return result;
}

bool BlockSolver::is_impossible(const Box& box) const {
  const Problem block = cut_out(problem_, grown(box, 1, lattice_));
  Portfolio portfolio(block, tables_, {complete_search}, 0, 1);
  return portfolio.run(UINT64_MAX, UINT64_MAX) == Status::impossible;
}

int BlockSolver::reach() const {
  // A rim is a cell thicker where it must start on an even one.
  return rim_for(promises_) + 1 + (map_.origins.empty() ? 0 : nearby_margin(lattice_));
}

bool BlockSolver::is_decided(const Box& box) const {
  bool all = true;
  for_each_cell(box, lattice_.shape, [&](Cell cell) { all &= map_.tiles[cell] != no_tile; });
  return all;
}

}  // namespace tilewright

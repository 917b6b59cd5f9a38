#include "search/cut_out.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <utility>

namespace tilewright {
namespace {

void copy_zones(const Problem& whole, std::span<const Cell> cells, Problem& part) {
  if (whole.zone_of.empty()) {
    part.zones = {whole.zones.front()};
    return;
  }
  std::map<std::uint32_t, std::uint32_t> numbers;
  auto last = numbers.end();
  for (const Cell cell : cells) {
    if (last == numbers.end() || last->first != whole.zone_of[cell]) {
      last = numbers.try_emplace(whole.zone_of[cell], numbers.size()).first;
      if (numbers.size() > part.zones.size()) part.zones.push_back(whole.zone(cell));
    }
    part.zone_of.push_back(last->second);
  }
}

}  // namespace

Problem cut_out(const Problem& whole, const Box& box) {
  const Lattice& lattice = *whole.topology.lattice();
  Lattice part = lattice;
  part.shape = box.shape;
  for (int axis = 0; axis < max_dims; ++axis) {
    part.wrap[axis] = lattice.wrap[axis] && box.shape.size[axis] == lattice.shape.size[axis];
  }
  Problem problem{.rules = whole.rules, .topology = Topology(part), .likeness = whole.likeness};
  for (int axis = 0; axis < max_dims; ++axis) problem.likeness.corner[axis] += box.origin[axis];
  std::ranges::copy_if(whole.constraints, std::back_inserter(problem.constraints),
                       &ConstraintMaker::soft);
  const std::vector<Cell> cells = cells_of(box, lattice.shape);
  copy_zones(whole, cells, problem);
  problem.fixed.reserve(cells.size());
  for (const Cell cell : cells) problem.fixed.push_back(whole.fixed_tile(cell));
  if (whole.topology.has_absent()) {
    std::vector<bool> absent;
    for (const Cell cell : cells) absent.push_back(whole.topology.absent(cell));
    problem.topology.set_absent(std::move(absent));
  }
  return problem;
}

}  // namespace tilewright

#include "search/blocks/box.hpp"

#include <iterator>
#include <map>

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

Box grown(const Box& box, int margin, const Lattice& lattice) {
  Box larger = box;
  for (int axis = 0; axis < lattice.shape.dims; ++axis) {
    const int side = lattice.shape.size[axis];
    int low = box.origin[axis] - margin;
    int high = box.end(axis) + margin;
    // A box starts on an even cell, so that its own cells are staggered as the lattice's are.
    if (lattice.staggered[axis]) low -= floor_mod(low, 2);
    if (!lattice.wrap[axis]) {
      low = std::max(low, 0);
      high = std::min(high, side);
    } else if (high - low >= side) {
      low = 0;
      high = side;
    }
    larger.origin[axis] = low;
    larger.shape.size[axis] = high - low;
  }
  return larger;
}

Box inset(const Shape& shape, int margin) {
  Box box{.shape = shape};
  for (int axis = 0; axis < std::min(shape.dims, 2); ++axis) {
    box.origin[axis] = margin;
    box.shape.size[axis] -= 2 * margin;
  }
  return box;
}

Box intersection(Box a, const Box& b) {
  for (int axis = 0; axis < a.shape.dims; ++axis) {
    const int end = std::min(a.end(axis), b.end(axis));
    a.origin[axis] = std::max(a.origin[axis], b.origin[axis]);
    a.shape.size[axis] = std::max(end - a.origin[axis], 0);
  }
  return a;
}

bool overlap(const Box& a, const Box& b, const Lattice& lattice) {
  for (int axis = 0; axis < lattice.shape.dims; ++axis) {
    const int side = lattice.shape.size[axis];
    const int ahead = floor_mod(b.origin[axis] - a.origin[axis], side);
    if (ahead >= a.shape.size[axis] && side - ahead >= b.shape.size[axis]) return false;
  }
  return true;
}

std::vector<Box> cover(const Box& area, const Point& size, int shared) {
  Shape blocks = area.shape;
  Point stride{1, 1, 1, 1};
  Point wave_step{};
  for (int axis = 0, step = 1; axis < blocks.dims; ++axis) {
    stride[axis] = std::max(size[axis] - shared, 1);
    const int rest = std::max(area.shape.size[axis] - size[axis], 0);
    blocks.size[axis] = 1 + (rest + stride[axis] - 1) / stride[axis];
    wave_step[axis] = step;
    // The blocks of one wave are far enough apart along this axis for their rims not to touch.
    step *= std::min((size[axis] + 2 + stride[axis]) / stride[axis], blocks.size[axis]);
  }

  std::vector<std::pair<std::int64_t, Box>> by_wave;
  for_each_point(blocks, [&](const Point& block) {
    auto& [wave, box] = by_wave.emplace_back(0, area);
    for (int axis = 0; axis < blocks.dims; ++axis) {
      const int start = block[axis] * stride[axis];
      wave += std::int64_t{block[axis]} * wave_step[axis];
      box.origin[axis] += start;
      box.shape.size[axis] = std::min(size[axis], area.shape.size[axis] - start);
    }
  });
  std::ranges::sort(by_wave, {},
                    [](const auto& entry) { return std::pair(entry.first, entry.second.origin); });
  std::vector<Box> boxes;
  boxes.reserve(by_wave.size());
  for (const auto& [wave, box] : by_wave) boxes.push_back(box);
  return boxes;
}

Problem cut_out(const Problem& whole, const Box& box) {
  const Lattice& lattice = *whole.topology.lattice();
  Lattice part = lattice;
  part.shape = box.shape;
  for (int axis = 0; axis < max_dims; ++axis) {
    part.wrap[axis] = lattice.wrap[axis] && box.shape.size[axis] == lattice.shape.size[axis];
  }
  Problem problem{.rules = whole.rules, .topology = Topology(part), .likeness = whole.likeness};
  problem.likeness.corner = shifted(whole.likeness.corner, box.origin);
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

#include "solver/sequences.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace tilewright {
namespace {

/// The cells by rising key, in the order of their numbers where keys are equal.
std::vector<Cell> sort_by_key(const std::vector<std::uint32_t>& keys) {
  std::vector<std::uint32_t> starts(*std::ranges::max_element(keys) + 2);
  for (const std::uint32_t key : keys) ++starts[key + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Cell> sequence(keys.size());
  for (Cell cell = 0; cell < keys.size(); ++cell) sequence[starts[keys[cell]]++] = cell;
  return sequence;
}

std::vector<Cell> breadth_first(const Topology::Stencils& stencils) {
  const std::size_t cells = stencils.first.size();
  std::vector<Cell> sequence;
  std::vector<bool> seen(cells);
  const auto reach = [&](Cell cell, std::uint32_t) {
    if (!seen[cell]) sequence.push_back(cell);
    seen[cell] = true;
  };
  for (std::size_t start = 0, head = 0; start < cells; ++start) {
    reach(static_cast<Cell>((start + cells / 2) % cells), 0);
    for (; head < sequence.size(); ++head) for_each_neighbour(stencils, sequence[head], reach);
  }
  return sequence;
}

}  // namespace

std::vector<Cell> scanline_sequence(const Topology& topology, Scan scan) {
  std::vector<Cell> sequence(topology.cells());
  std::iota(sequence.begin(), sequence.end(), 0);
  if (const Lattice* lattice = topology.lattice(); lattice != nullptr && scan.axis != 0) {
    // The scan's axis becomes the fastest, and the others keep their order.
    Shape turned = lattice->shape;
    std::rotate(turned.size.begin(), &turned.size[scan.axis], &turned.size[scan.axis] + 1);
    sequence.clear();
    for_each_point(turned, [&](Point at) {
      std::rotate(at.begin(), &at[1], &at[scan.axis] + 1);
      sequence.push_back(static_cast<Cell>(lattice->shape.index(at)));
    });
  }
  if (scan.backwards) std::ranges::reverse(sequence);
  return sequence;
}

std::vector<Cell> ring_sequence(const Topology& topology, const Topology::Stencils& stencils) {
  const Lattice* lattice = topology.lattice();
  if (lattice == nullptr) return breadth_first(stencils);
  const Shape& shape = lattice->shape;
  std::vector<std::uint32_t> rings;
  rings.reserve(shape.cells());
  for_each_point(shape, [&](const Point& at) {
    int ring = 0;
    for (int axis = 0; axis < shape.dims; ++axis) {
      ring = std::max(ring, std::abs(at[axis] - shape.size[axis] / 2));
    }
    rings.push_back(ring);
  });
  return sort_by_key(rings);
}

Cell middle_cell(const Topology& topology) {
  const Lattice* lattice = topology.lattice();
  if (lattice == nullptr) return static_cast<Cell>(topology.cells() / 2);
  Point at = lattice->shape.size;
  for (int& along : at) along /= 2;
  return static_cast<Cell>(lattice->shape.index(at));
}

}  // namespace tilewright

#include "solver/cell_order.hpp"

#include <cstdlib>

namespace tilewright {
namespace {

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

/// Line by line. A graph's cells go by their numbers.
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

/// Outward from the middle. What is decided stays convex, and so never encloses a hole.
std::vector<Cell> ring_sequence(const Topology& topology, const Topology::Stencils& stencils) {
  const Lattice* lattice = topology.lattice();
  if (lattice == nullptr) return breadth_first(stencils);
  const Shape& shape = lattice->shape;
  std::vector<std::vector<Cell>> rings(std::ranges::max(shape.size) / 2 + 1);
  for_each_point(shape, [&](const Point& at, Cell cell) {
    int ring = 0;
    for (int axis = 0; axis < shape.dims; ++axis) {
      ring = std::max(ring, std::abs(at[axis] - shape.size[axis] / 2));
    }
    rings[ring].push_back(cell);
  });
  std::vector<Cell> sequence;
  for (const auto& ring : rings) sequence.insert(sequence.end(), ring.begin(), ring.end());
  return sequence;
}

}  // namespace

void CellOrder::reset(Order order, Scan scan) {
  order_ = order;
  if (ranked()) {
    // A graph is never cut into blocks, so this is what keeps its work within the cache.
    if (wave_.problem().topology.lattice() == nullptr) recent_ = 256;
    // Most cells start alike.
    const Cell typical = middle_cell(wave_.problem().topology);
    std::uint16_t rank = 0;
    wave_.rank(order == Order::entropy, {&typical, 1}, &rank);
    queue_.reset(wave_.cells(), rank);
    const Bits usual = wave_.domain(typical);
    for (Cell cell = 0, cells = wave_.cells(); cell < cells; ++cell) {
      checkpoint_at_turn(cell);
      if (!same(usual, wave_.domain(cell))) update(std::array{cell});
    }
    return;
  }
  const Topology& topology = wave_.problem().topology;
  sequence_ = order == Order::ring ? ring_sequence(topology, wave_.stencils())
                                   : scanline_sequence(topology, scan);
  turn_of_.resize(sequence_.size());
  for (std::uint32_t turn = 0; turn < sequence_.size(); ++turn) turn_of_[sequence_[turn]] = turn;
  cursor_ = 0;
  skip_decided();
}

void CellOrder::update(std::span<const Cell> changed) {
  if (ranked()) {
    if (ranks_.size() < changed.size()) ranks_.resize(changed.size());
    wave_.rank(order_ == Order::entropy, changed, ranks_.data());
    for (std::size_t i = 0; i < changed.size(); ++i) queue_.set(changed[i], ranks_[i]);
  } else {
    for (const Cell cell : changed) cursor_ = std::min(cursor_, turn_of_[cell]);
    skip_decided();
  }
}

void CellOrder::skip_decided() {
  while (cursor_ < sequence_.size() && !several(wave_.domain(sequence_[cursor_]))) ++cursor_;
}

}  // namespace tilewright

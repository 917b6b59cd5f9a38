#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "constraints/sets.hpp"
#include "topology/topology.hpp"

namespace tilewright::constraints {

/// Finds the cells near some others.
class Ball {
 public:
  explicit Ball(const Topology::Stencils& stencils)
      : stencils_(stencils), seen_(stencils.first.size()) {}

  /// Those within `radius` steps of a centre, nearest first. Valid until the next call.
  std::span<const Cell> round(std::span<const Cell> centres, std::size_t radius) {
    seen_.clear();
    cells_.clear();
    const auto reach = [&](Cell cell, auto...) {
      if (seen_.insert(cell)) cells_.push_back(cell);
    };
    for (const Cell centre : centres) reach(centre);
    for (std::size_t step = 0, head = 0; step < radius && head < cells_.size(); ++step) {
      for (const std::size_t ring_end = cells_.size(); head < ring_end; ++head) {
        for_each_neighbour(stencils_, cells_[head], reach);
      }
    }
    return cells_;
  }

  std::span<const Cell> round(Cell centre, std::size_t radius) {
    return round({&centre, 1}, radius);
  }

 private:
  const Topology::Stencils& stencils_;
  Visited seen_;
  std::vector<Cell> cells_;
};

}  // namespace tilewright::constraints

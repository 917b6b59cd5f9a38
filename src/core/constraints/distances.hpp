// Steps from one position, in a graph that grows and shrinks (Ramalingam and Reps, 1996). A change
// costs as much as the positions whose distance it alters.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "constraints/web.hpp"

namespace tilewright::constraints {

class Distances {
 public:
  /// The graph starts empty, and must outlive this. Any distance past `far` is given as `far`.
  Distances(const Subgraph& graph, Position source, std::uint32_t far)
      : graph_(graph), source_(source), far_(far), steps_(graph.positions(), far) {}

  [[nodiscard]] std::uint32_t operator[](Position at) const { return steps_[at]; }
  /// What a position's distance would be, were these its sides.
  [[nodiscard]] std::uint32_t through(Position at, Sides sides) const;

  // Each returns the number of positions that it visited.

  /// Hears that a position has gained sides.
  std::size_t opened(Position at);
  /// Hears of all positions that have lost a link, or left the graph.
  std::size_t closed(std::span<const Position> positions);

 private:
  std::size_t spread();

  const Subgraph& graph_;
  Position source_;
  std::uint32_t far_;
  std::vector<std::uint32_t> steps_;
  std::vector<Position> starts_;
  std::vector<Position> queue_;
};

}  // namespace tilewright::constraints

// Cells and their neighbours. This is all that the solver knows of space.
#pragma once

#include <limits>

#include "base/shape.hpp"

namespace tilewright {

using Cell = std::uint32_t;

/// A way from a cell of a lattice to a neighbour.
struct Step {
  Point offset{};
  std::uint32_t relation = 0;
};

/// A box of cells whose neighbours repeat, so that any part of it can be solved on its own.
struct Lattice {
  Shape shape;
  Axes wrap{};
  /// The axes along which odd and even cells differ, as the rows of a hexagonal grid do.
  Axes staggered{};
  /// The steps from each class of cell. Bit `a` of a class is set where axis `a` is staggered and
  /// the cell's position on it is odd. No step goes further than one cell along an axis.
  std::vector<std::vector<Step>> steps;

  /// Relations are numbered as sides are: -x +x -y +y and so on.
  static Lattice square(const Shape& shape, const Axes& wrap);

  [[nodiscard]] const std::vector<Step>& steps_from(const Point& at) const;
  /// Where a position lies once it is wrapped, or nothing if it is outside.
  [[nodiscard]] std::optional<Point> locate(Point at) const;
};

/// One way out of a cell. `relation` says which pairs of tiles may stand at its two ends, and the
/// neighbour always has a port back whose relation is `relation ^ 1`.
struct Port {
  static constexpr std::int32_t closed = std::numeric_limits<std::int32_t>::min();

  std::int32_t delta = closed;  ///< the neighbour's number less this cell's
  std::uint32_t relation = 0;

  auto operator<=>(const Port&) const = default;
};

/// Joins two cells of a graph: `relation` holds from `from` to `to`.
struct Edge {
  Cell from = 0;
  Cell to = 0;
  std::uint32_t relation = 0;

  auto operator<=>(const Edge&) const = default;
};

/// Cells with the same ports share one list of them, a stencil. A lattice has a few dozen, and so
/// needs no table of neighbours; in a graph every cell has its own.
class Topology {
 public:
  Topology() = default;
  explicit Topology(Lattice box) : cells_(box.shape.cells()), lattice_(std::move(box)) {}
  Topology(std::size_t cells, std::vector<Edge> edges) : cells_(cells), edges_(std::move(edges)) {}

  [[nodiscard]] std::size_t cells() const { return cells_; }
  /// Takes cells out of the map: they keep their numbers, but no port leads to or from them.
  /// `absent` has a flag for each cell, or is empty.
  void set_absent(std::vector<bool> absent) { absent_ = std::move(absent); }
  [[nodiscard]] bool has_absent() const { return !absent_.empty(); }
  [[nodiscard]] bool absent(Cell cell) const { return has_absent() && absent_[cell]; }
  /// Null for a graph.
  [[nodiscard]] const Lattice* lattice() const { return lattice_ ? &*lattice_ : nullptr; }

  /// The ports of cell c are ports[first[c]] onward, up to one whose relation is `end`.
  struct Stencils {
    static constexpr std::uint32_t end = std::numeric_limits<std::uint32_t>::max();

    std::vector<std::uint32_t> first;
    std::vector<Port> ports;
    std::size_t widest = 0;
    /// Every cell has `widest` ports, open or closed, and port i has relation i.
    bool regular = false;
  };

  /// Made on demand: a large lattice that is solved in blocks never needs them.
  [[nodiscard]] Stencils stencils() const;

 private:
  std::size_t cells_ = 0;
  std::optional<Lattice> lattice_;
  std::vector<Edge> edges_;
  std::vector<bool> absent_;
};

/// Calls `visit(neighbour, relation)` for each open port of a cell.
template <typename Visit>
void for_each_neighbour(const Topology::Stencils& stencils, Cell cell, Visit visit) {
  for (const Port* port = &stencils.ports[stencils.first[cell]];
       port->relation != Topology::Stencils::end; ++port) {
    if (port->delta != Port::closed) visit(cell + static_cast<Cell>(port->delta), port->relation);
  }
}

/// A breadth-first search. Appends to `cells` those within `radius` steps of them for which
/// `is_new(cell)` holds, nearest first, or at least until there are `enough`.
template <typename IsNew>
void spread(const Topology::Stencils& stencils, std::vector<Cell>& cells, std::size_t radius,
            IsNew is_new, std::size_t enough = SIZE_MAX) {
  for (std::size_t step = 0, head = 0; step < radius && head < cells.size(); ++step) {
    for (const std::size_t ring_end = cells.size(); head < ring_end; ++head) {
      if (cells.size() >= enough) return;
      for_each_neighbour(stencils, cells[head], [&](Cell cell, auto) {
        if (is_new(cell)) cells.push_back(cell);
      });
    }
  }
}

/// For each cell, the steps to the nearest for which `is_source(cell)` holds. It is the greatest
/// value of `Steps` where there is no way, or only a longer one.
template <typename Steps, typename IsSource>
std::vector<Steps> distances_from(const Topology::Stencils& stencils, IsSource is_source) {
  constexpr Steps unreached = std::numeric_limits<Steps>::max();
  std::vector<Steps> steps(stencils.first.size(), unreached);
  std::vector<Cell> queue;
  queue.reserve(steps.size());
  const auto reach = [&](Cell cell, Steps in) {
    if (steps[cell] <= in) return;
    steps[cell] = in;
    queue.push_back(cell);
  };
  for (Cell cell = 0; cell < steps.size(); ++cell) {
    checkpoint_at_turn(cell);
    if (is_source(cell)) reach(cell, 0);
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    checkpoint_at_turn(head);
    const Steps further = steps[queue[head]] + 1;
    for_each_neighbour(stencils, queue[head], [&](Cell cell, auto) { reach(cell, further); });
  }
  return steps;
}

/// Of a graph, any cell.
Cell middle_cell(const Topology& topology);

}  // namespace tilewright

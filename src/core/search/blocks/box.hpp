// Parts of a lattice, and of a problem on one.
#pragma once

#include "solver/problem.hpp"

namespace tilewright {

/// Along an axis that wraps, a box may run over either end of the lattice.
struct Box {
  Point origin{};
  Shape shape;

  [[nodiscard]] int end(int axis) const { return origin[axis] + shape.size[axis]; }
};

/// The box with `margin` more cells on every side, as far as the lattice goes. Where it would meet
/// itself, it takes the whole axis.
Box grown(const Box& box, int margin, const Lattice& lattice);

/// All but `margin` cells at each end of x and y.
Box inset(const Shape& shape, int margin);

/// May have no cells.
Box intersection(Box a, const Box& b);

bool overlap(const Box& a, const Box& b, const Lattice& lattice);

/// Boxes of `size` that cover `area`, each sharing at least `shared` cells with the one before it.
/// They come in diagonal waves: each follows its neighbours at -x, -y and -z, and those of one wave
/// lie apart.
std::vector<Box> cover(const Box& area, const Point& size, int shared);

/// The part of a problem that lies in a box, without the constraints that need the whole. It has a
/// `fixed` entry for every cell.
Problem cut_out(const Problem& whole, const Box& box);

/// Calls `visit(cell)` for each of the lattice's cells in the box, in the box's own order.
template <typename Visit>
void for_each_cell(const Box& box, const Shape& lattice, Visit visit) {
  for_each_row(box.shape, [&](Point at) {
    for (int axis = 1; axis < lattice.dims; ++axis) {
      at[axis] = floor_mod(at[axis] + box.origin[axis], lattice.size[axis]);
    }
    const std::size_t row = lattice.index(at);
    int x = floor_mod(box.origin[0], lattice.size[0]);
    for (int i = 0; i < box.shape.size[0]; ++i) {
      visit(static_cast<Cell>(row + x));
      x = x + 1 == lattice.size[0] ? 0 : x + 1;
    }
  });
}

/// For each cell of the box, the cell of the lattice.
inline std::vector<Cell> cells_of(const Box& box, const Shape& lattice) {
  std::vector<Cell> cells(box.shape.cells());
  for_each_cell(box, lattice, [next = cells.data()](Cell cell) mutable { *next++ = cell; });
  return cells;
}

}  // namespace tilewright

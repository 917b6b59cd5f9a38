// Which cells lie along a side of a result.
#pragma once

#include "verify/checks.hpp"

namespace tilewright::verify {

inline Grid without_outline(Grid grid) {
  grid.absent.clear();
  return grid;
}

/// Whether a cell lies at that side of the result's box, or beside an absent cell that lies that
/// way.
inline bool is_at_side(int side, bool with_box, const Point& at, const Adjacency& in_box,
                       const CheckedMap& result) {
  const Shape& shape = result.shape;
  const int axis = side / 2;
  int ahead = at[axis] + (side % 2 == 0 ? -1 : 1);
  if (with_box && (ahead < 0 || ahead == shape.size[axis])) return true;
  if (result.grid.absent.empty() || !result.grid.is_lattice()) return false;
  if (result.grid.wrap[axis]) ahead = floor_mod(ahead, shape.size[axis]);
  bool found = false;
  in_box.for_each_contact(shape.index(at), [&](const Contact& contact) {
    found |= !result.present(contact.cell) && shape.point(contact.cell)[axis] == ahead;
  });
  return found && ahead != at[axis];
}

}  // namespace tilewright::verify

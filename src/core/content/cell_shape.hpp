// What the cells of a grid have in common: their sides, the names of those, and their corners.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/grid.hpp"
#include "tilewright/tiles.hpp"

namespace tilewright {

/// A polygon, which may have further sides in pairs: "-z" and "+z", then "-w" and "+w".
///
/// Corners go clockwise from the top one, or the top left. Side i runs from corner i to the next.
/// A tile has 2 * corners orientations: the number of one is its turns anticlockwise, each by one
/// side, plus `corners` if it is then mirrored from left to right.
///
/// A cell of a graph has no corners, and a pair of sides for each label.
struct CellShape {
  int corners = 0;
  /// A corner is on top, and not a side.
  bool pointed = false;
  std::vector<std::string> sides;

  [[nodiscard]] int count() const { return static_cast<int>(sides.size()); }
  /// Only then can its pixels be turned with no loss, and its tiles be modules.
  [[nodiscard]] bool is_square() const { return corners == 4 && !pointed; }
  /// The side that meets this one on a lattice. Triangles meet with sides of the same number.
  [[nodiscard]] int facing(int side) const;
  /// "-z" or "+z", or for axis 3 the same of w.
  [[nodiscard]] int cap(int axis, bool positive) const {
    return corners + side_of(axis - 2, positive);
  }
  /// What a Pair may have as its label.
  [[nodiscard]] std::vector<std::string> pair_labels() const;
  /// By its name. An axis or a graph's label stands for its positive side.
  [[nodiscard]] std::optional<int> side_named(const std::string& name) const;
};

/// It has every side that a grid of this type can have, whatever its size.
CellShape cell_shape(const Grid& grid);

/// For a tile that is given by the materials at its corners, as on a dual grid: sockets that fit
/// just where the corners agree, and so do the sockets `between` them. There is a material for each
/// of the cell's corners, or one for each below and then one for each above.
Sockets sockets_of_corners(const CellShape& cell, std::span<const std::string> corners,
                           const Sockets& between = {});

/// One label in place of several that are all the same.
Socket shortest_form(Socket socket);

}  // namespace tilewright

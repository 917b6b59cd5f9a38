// Tiles that are given by the materials at their corners, as on a dual grid.
#pragma once

#include <span>
#include <string>

#include "content/cell_shape.hpp"
#include "content/content.hpp"

namespace tilewright {

/// Sockets that fit just where the corners agree, and so do the sockets `between` them. There is a
/// material for each of the cell's corners, or one for each below and then one for each above.
Sockets sockets_of_corners(const CellShape& cell, std::span<const std::string> corners,
                           const Sockets& between = {});

/// One label in place of several that are all the same.
Socket shortest_form(Socket socket);

}  // namespace tilewright

// How sockets turn with their tile, and which fit.
#pragma once

#include <string>
#include <vector>

#include "content/cell_shape.hpp"
#include "content/content.hpp"
#include "model/orientation.hpp"

namespace tilewright {

/// The sockets of a tile that is laid that way, by the side where each ends up.
std::vector<Socket> lay_sockets(const CellShape& cell, const Sockets& sockets, Orientation way);

/// The only socket that fits this one, which is on that side.
Socket fitting_socket(const CellShape& cell, int side, const Socket& socket);

/// As a recipe writes it: "g", or ["g", "w"]. Empty for no socket.
std::string socket_text(const Socket& socket);

}  // namespace tilewright

#include "model/sockets.hpp"

#include <fmt/format.h>

namespace tilewright {
namespace {

Socket reversed(const Socket& socket) {
  return {socket.rbegin(), socket.rend()};
}

/// A top or a bottom. One label alone is the same every way round.
Socket lay_rim(const CellShape& cell, const Socket& rim, Orientation way) {
  const auto places = static_cast<int>(rim.size());
  if (cell.corners == 0 || places % cell.corners != 0) return rim;
  Socket laid(places);
  for (int place = 0; place < places; ++place) {
    laid[Orientations(cell).move_on_rim(place, places / cell.corners, way)] = rim[place];
  }
  return laid;
}

}  // namespace

std::vector<Socket> lay_sockets(const CellShape& cell, const Sockets& sockets, Orientation way) {
  std::vector<Socket> laid(cell.count());
  for (int side = 0; side < cell.count() && !sockets.empty(); ++side) {
    const auto found = sockets.find(cell.sides[side]);
    if (found == sockets.end()) continue;
    const Socket& socket = found->second;
    if (side >= cell.corners) {
      laid[side] = lay_rim(cell, socket, way);
    } else {
      // A mirror turns clockwise into anticlockwise.
      laid[Orientations(cell).move_side(side, way)] = way.mirrored ? reversed(socket) : socket;
    }
  }
  return laid;
}

Socket fitting_socket(const CellShape& cell, int side, const Socket& socket) {
  return side < cell.corners ? reversed(socket) : socket;
}

std::string socket_text(const Socket& socket) {
  if (socket.empty()) return {};
  std::string labels;
  for (const std::string& label : socket) {
    labels += labels.empty() ? "\"" : ", \"";
    for (const unsigned char byte : label) {
      if (byte == '"' || byte == '\\') labels += '\\';
      labels +=
          byte < ' ' ? fmt::format("\\u{:04x}", byte) : std::string(1, static_cast<char>(byte));
    }
    labels += '"';
  }
  return socket.size() == 1 ? labels : "[" + labels + "]";
}

}  // namespace tilewright

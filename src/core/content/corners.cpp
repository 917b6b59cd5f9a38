#include "content/corners.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace tilewright {
namespace {

/// Round the rim of a top or a bottom, each side's share of `between` lies between its corners.
Socket rim_of(std::span<const std::string> corners, const Socket& between) {
  const std::size_t share = between.size() / corners.size();
  Socket rim;
  for (std::size_t side = 0; side < corners.size(); ++side) {
    rim.push_back(corners[side]);
    if (between.size() == 1) rim.push_back(between.front());
    for (std::size_t i = 0; i < share; ++i) rim.push_back(between[side * share + i]);
    rim.push_back(corners[(side + 1) % corners.size()]);
  }
  return shortest_form(std::move(rim));
}

}  // namespace

Socket shortest_form(Socket socket) {
  const bool uniform = std::ranges::adjacent_find(socket, std::not_equal_to()) == socket.end();
  if (uniform && !socket.empty()) socket.resize(1);
  return socket;
}

Sockets sockets_of_corners(const CellShape& cell, std::span<const std::string> corners,
                           const Sockets& between) {
  const auto lower = corners.first(cell.corners);
  const auto upper = corners.last(cell.corners);
  const auto upright = [&](int corner) {
    return lower[corner] == upper[corner] ? lower[corner] : lower[corner] + "/" + upper[corner];
  };
  Sockets sockets = between;
  for (int side = 0; side < cell.corners; ++side) {
    Socket& socket = sockets[cell.sides[side]];
    socket.insert(socket.begin(), upright(side));
    socket.push_back(upright((side + 1) % cell.corners));
    socket = shortest_form(std::move(socket));
  }
  if (corners.size() > lower.size()) {
    sockets["-z"] = rim_of(lower, sockets["-z"]);
    sockets["+z"] = rim_of(upper, sockets["+z"]);
  }
  return sockets;
}

}  // namespace tilewright

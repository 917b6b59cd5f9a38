#include "content/cell_shape.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace tilewright {
namespace {

CellShape prism(std::vector<std::string> sides, bool pointed) {
  CellShape shape{static_cast<int>(sides.size()), pointed, std::move(sides)};
  shape.sides.insert(shape.sides.end(), {"-z", "+z"});
  return shape;
}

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

int CellShape::facing(int side) const {
  if (side >= corners) return corners + ((side - corners) ^ 1);
  return corners % 2 == 0 ? (side + corners / 2) % corners : side;
}

std::optional<int> CellShape::side_named(const std::string& name) const {
  auto found = std::ranges::find(sides, "+" + name);
  if (found == sides.end()) found = std::ranges::find(sides, name);
  if (found == sides.end()) return std::nullopt;
  return static_cast<int>(found - sides.begin());
}

std::vector<std::string> CellShape::pair_labels() const {
  std::vector<std::string> labels;
  for (const std::string& side : sides) {
    if (!side.starts_with('-')) labels.push_back(side.substr(side.starts_with('+') ? 1 : 0));
  }
  return labels;
}

CellShape cell_shape(const Grid& grid) {
  switch (grid.type) {
    case GridType::square:
      return {4, false, {"-y", "+x", "+y", "-x", "-z", "+z", "-w", "+w"}};
    case GridType::hexagon:
      if (grid.stagger.axis == 0) return prism({"n", "ne", "se", "s", "sw", "nw"}, false);
      return prism({"ne", "e", "se", "sw", "w", "nw"}, true);
    case GridType::staggered:
      return prism({"ne", "se", "sw", "nw"}, true);
    case GridType::mesh:
      if (!grid.has_triangles()) return prism({"-y", "+x", "+y", "-x"}, false);
      [[fallthrough]];
    case GridType::triangle:
      return prism({"right", "base", "left"}, true);
    case GridType::graph:
      break;
  }
  CellShape shape;
  for (const std::string& label : grid.labels) {
    shape.sides.insert(shape.sides.end(), {"-" + label, "+" + label});
  }
  return shape;
}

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

// A port's side and a tile's socket there, in the recipe's words, for messages.
#pragma once

#include <cstdint>
#include <string>

#include "model/model.hpp"
#include "model/sockets.hpp"

namespace tilewright {

/// The side by which a port of that relation leaves its cell: "+x", "ne", or a graph's "+label".
inline const std::string& side_name(const Model& model, std::uint32_t relation) {
  return model.cell.sides[model.joints[relation].side];
}

/// Empty if the tile has no socket there.
inline std::string socket_text(const Model& model, Tile tile, std::uint32_t relation) {
  if (model.variants.empty()) return {};
  return socket_text(model.variants[tile].sockets[model.joints[relation].side]);
}

/// What the neighbour through that port needs, to fit the tile.
inline std::string fitting_socket_text(const Model& model, Tile tile, std::uint32_t relation) {
  if (model.variants.empty()) return {};
  const int side = model.joints[relation].side;
  return socket_text(fitting_socket(model.cell, side, model.variants[tile].sockets[side]));
}

}  // namespace tilewright

// What was learnt from a recipe, and what is wrong with it.
#pragma once

#include "model/model.hpp"

namespace tilewright {

/// A tile or pattern that the solver cannot place freely.
struct TileFault {
  enum class Kind : std::uint8_t {
    /// It fits in no cell of the output.
    never,
    /// It lacks a partner on some side, so it fits only at or near cells with no neighbour there.
    only_at_edge,
    /// Its weight is 0.
    only_where_pinned,
  };

  Tile tile = 0;
  Kind kind = Kind::never;
  /// A phrase to follow the tile's name, such as "has no partner at -x or +x".
  std::string reason;
};

/// A socket that no tile fits. Both are as a recipe writes them: "g" or ["g", "w"].
struct LoneSocket {
  std::string socket;
  std::string wanted;               ///< the one that would fit it
  std::vector<std::string> owners;  ///< each as "+x of 'shore 1'"
};

struct Inspection {
  /// For each direction its name, and the number of pairs allowed along it.
  std::vector<std::pair<std::string, std::uint64_t>> pairs;
  std::vector<TileFault> faults;
  std::vector<LoneSocket> lone_sockets;
  /// There are several tiles, and any one decides all its neighbours.
  bool rigid = false;
  /// Two neighbours that leave a cell no tile. If it is empty, the rules are sub-complete (Nie and
  /// others, 2023).
  std::string gap;
};

Inspection inspect_model(const Grid& grid, const Model& model);

/// A tile's name in messages: "'shore 1'", or "pattern 12" in the overlapping model.
std::string tile_name(const Model& model, Tile tile);

/// The side by which a port of that relation leaves its cell: "+x", "ne", or a graph's "+label".
inline const std::string& side_name(const Model& model, std::uint32_t relation) {
  return model.cell.sides[model.joints[relation].side];
}

/// The tile's socket at that side, as a recipe writes it: "g", or ["g", "w"]. Empty if it has none.
std::string socket_text(const Model& model, Tile tile, std::uint32_t relation);
/// The same of what the neighbour there needs, to fit the tile.
std::string fitting_socket_text(const Model& model, Tile tile, std::uint32_t relation);

}  // namespace tilewright

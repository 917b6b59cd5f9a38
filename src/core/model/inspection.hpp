// What was learnt from a recipe, and what is wrong with it.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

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
  /// Whatever stands on two sides of a cell, some tile fits between (Nie and others, 2023).
  bool sub_complete = false;
  /// If it is not sub-complete, an example of why.
  std::string gap;
};

Inspection inspect_model(const Grid& grid, const Model& model);

/// A tile's name in messages: "'shore 1'", or "pattern 12" in the overlapping model.
std::string tile_name(const Model& model, Tile tile);

}  // namespace tilewright

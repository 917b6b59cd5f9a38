// The skeleton of a level with locks or a least length. Its spine is one way from a start to a
// goal. Every other position lies in the basin of some place along it, and walls between basins see
// to it that no door can be walked round and no bend cut short.
#pragma once

#include "constraints/play/builder.hpp"

namespace tilewright::constraints {

/// An index into the spine.
using Place = std::uint32_t;

struct Spine {
  [[nodiscard]] Place last() const { return static_cast<Place>(positions.size() - 1); }

  std::vector<Position> positions;
  /// For each position of the spine its place, for each of a branch that of its root, and
  /// otherwise `nowhere`.
  std::vector<Place> places;
  /// For each lock, the place of the door that it cannot do without.
  std::vector<Place> gates;
  bool is_long = false;
  int dropped = 0;  ///< spines before this one
};

/// Lays a spine through the doors that are fixed, and protects it for its own address. With
/// `steps`, it winds until it has that many.
bool lay_spine(const Builder& builder, std::uint32_t steps, Spine& spine);

/// Calls `visit(neighbour, relation)` for each position that a move may enter straight from this
/// one, or this one from it, whatever the map holds. The relation means nothing in a side view.
void for_each_touching(const Game& game, Position at, const auto& visit) {
  if (!game.is_side_view()) {
    for_each_neighbour(game.output().stencils(), at, [&](Position to, std::uint32_t relation) {
      if (game.output().present(to)) visit(to, relation);
    });
    return;
  }
  for (const auto& [dx, dy] : game.strides) {
    if (const Position to = game.beside(game.point(at), dx, dy); to != nowhere) visit(to, 0U);
  }
}

/// Whether the player can pass between two positions that touch, with all doors open.
inline bool is_linked(const Level& level, Position from, Position to, std::uint32_t relation) {
  return level.game().network.joins(level.sides(from), relation, level.sides(to));
}

struct Basins {
  /// With `narrowing`, wide places are flooded first, so that basins meet in narrow ones. The doors
  /// of the `shut` locks are in no basin.
  Basins(const Builder& builder, const Spine& spine, bool narrowing, Keys shut = 0);

  /// Calls `visit(from, to, relation)` for each link that leads to the basin of a later place.
  void for_each_crossing(const Level& level, const auto& visit) const {
    for (const Position from : flooded) {
      checkpoint(usual_links);
      for_each_touching(level.game(), from, [&](Position to, std::uint32_t relation) {
        if (places[to] != nowhere && places[to] > places[from] &&
            is_linked(level, from, to, relation)) {
          visit(from, to, relation);
        }
      });
    }
  }

  std::vector<Position> flooded;
  // For each position.
  std::vector<Place> places;
  std::vector<std::uint32_t> depths;  ///< steps from the skeleton
};

/// Closes a link at its cheaper end, and protects that with the spine.
void close_link(const Builder& builder, const Spine& spine, Position from, Position to,
                std::uint32_t relation);

/// Closes the links that save the most steps. Several rounds may be needed.
void close_shortcuts(const Builder& builder, const Spine& spine);

}  // namespace tilewright::constraints

// A `reach` or a `route` as it is played: what each value is to the player, and how they move.
// docs/reference/steering.md gives the rules.
#pragma once

#include "constraints/compile.hpp"
#include "solver/mender.hpp"

namespace tilewright::constraints {

inline constexpr Position nowhere = UINT32_MAX;

/// A bit for each lock.
using Keys = std::uint16_t;
inline constexpr Keys all_keys = UINT16_MAX;

inline Keys bit_of(std::size_t lock) {
  return static_cast<Keys>(1U << lock);
}

struct Game {
  /// Where the level starts or ends.
  struct End {
    /// What such a position must hold.
    ValueSet fit;
    /// Every position that holds one of these is an end. Without them, `positions` are.
    std::optional<ValueSet> tiles;
    std::vector<Position> positions;
    /// They are a side, and any one will do at which the player can stand.
    bool is_side = false;
  };

  struct Lock {
    ValueSet key;
    ValueSet door;
  };

  /// What a value is to the player.
  struct Role {
    Sides sides = 0;  ///< none if it can never be entered
    Keys keys = 0;
    Keys doors = 0;
    bool is_ladder = false;
  };

  /// These throw an InputError for a game that could not be played on any map.
  static Game of(const Reach& reach, const Resolver& resolver);
  static Game of(const Route& route, const Resolver& resolver);

  [[nodiscard]] const Output& output() const { return network.output(); }
  [[nodiscard]] bool is_side_view() const { return jumps.has_value(); }
  /// In a side view. It is `nowhere` off the map.
  [[nodiscard]] Position beside(const Point& at, int dx, int dy) const {
    const Lattice& lattice = *output().topology.lattice();
    const auto [width, height] = std::pair(lattice.shape.size[0], lattice.shape.size[1]);
    const int x = lattice.wrap[0] ? floor_mod(at[0] + dx, width) : at[0] + dx;
    const int y = lattice.wrap[1] ? floor_mod(at[1] + dy, height) : at[1] + dy;
    if (x < 0 || x >= width || y < 0 || y >= height) return nowhere;
    const Position there = y * width + x;
    return output().present(there) ? there : nowhere;
  }
  [[nodiscard]] Point point(Position at) const {
    const auto width = static_cast<Position>(output().shape.size[0]);
    return {static_cast<int>(at % width), static_cast<int>(at / width)};
  }
  [[nodiscard]] Position below(Position at) const { return beside(point(at), 0, 1); }

  /// Leaves the ends that are positions only what they may hold.
  void narrow(Wave& wave) const;
  /// A cell to blame if no way of deciding the wave can be finished.
  [[nodiscard]] std::optional<Cell> hopeless(const Wave& wave) const;
  [[nodiscard]] std::unique_ptr<Mender> mender(std::span<const Tile> tiles) const;

  /// All that can be entered, ladders and doors too.
  Network network;
  ValueSet doorless;  ///< of the network
  ValueSet ladder;
  ValueSet ladderless;  ///< of the network
  End from;
  End to;
  std::vector<Lock> locks;
  std::vector<Role> roles;  ///< for each value
  std::uint32_t min_steps = 0;
  /// Toward either side.
  std::optional<std::vector<Jump>> jumps;
  /// In a side view, the steps between two cells that a move passes through in turn, either way.
  std::vector<std::array<int, 2>> strides;
  bool no_traps = false;
};

/// Calls `visit(position)` for each move. `map` tells the `sides` of a position, whether it
/// `is_ladder`, and whether the player `stands` and `falls` there, which in a map that is not yet
/// decided may both be so. `admits(position)` tells whether its doors are open.
void for_each_move(const Game& game, const auto& map, Position from, const auto& admits,
                   const auto& visit) {
  if (!game.is_side_view()) {
    const Sides sides = map.sides(from);
    for_each_neighbour(game.output().stencils(), from, [&](Position to, std::uint32_t relation) {
      if (game.network.joins(sides, relation, map.sides(to)) && admits(to)) visit(to);
    });
    return;
  }
  const Point at = game.point(from);
  const auto enter = [&](int dx, int dy) {
    const Position to = game.beside(at, dx, dy);
    if (to == nowhere || map.sides(to) == 0 || !admits(to)) return false;
    visit(to);
    return true;
  };
  enter(0, 1);
  if (map.falls(from)) {
    enter(1, 1);
    enter(-1, 1);
  }
  if (!map.stands(from)) return;
  enter(1, 0);
  enter(-1, 0);
  if (map.is_ladder(from)) enter(0, -1);
  for (const Jump& jump : *game.jumps) {
    std::size_t made = 0;
    while (made < jump.size() && enter(jump[made][0], jump[made][1])) ++made;
    checkpoint(made + 1);
  }
}

/// A finished map as a game is played on it. It follows the tiles as they are edited.
class Level {
 public:
  Level(const Game& game, std::span<const Tile> tiles) : game_(game), tiles_(tiles) {}

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Position positions() const { return static_cast<Position>(output_.positions()); }
  [[nodiscard]] bool holds(const ValueSet& set, Position at) const {
    return output_.present(at) && set.holds(tiles_, at);
  }
  /// The positions that hold one of the values.
  [[nodiscard]] std::vector<Position> holding(const ValueSet& set) const;
  /// Of a side, only those at which the player can stand.
  [[nodiscard]] std::vector<Position> ends(const Game::End& end) const;

  /// Of a position that is present.
  [[nodiscard]] const Game::Role& role(Position at) const {
    return game_.roles[output_.value_in(tiles_, at)];
  }
  [[nodiscard]] Sides sides(Position at) const { return output_.present(at) ? role(at).sides : 0; }
  [[nodiscard]] bool is_ladder(Position at) const { return role(at).is_ladder; }
  [[nodiscard]] bool stands(Position at) const {
    if (!game_.is_side_view() || is_ladder(at)) return true;
    const Position below = game_.below(at);
    return below != nowhere && (sides(below) == 0 || is_ladder(below));
  }
  [[nodiscard]] bool falls(Position at) const { return !stands(at); }

 private:
  const Game& game_;
  const Output& output_ = game_.output();
  std::span<const Tile> tiles_;
};

}  // namespace tilewright::constraints

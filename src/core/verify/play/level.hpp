// A result as a player meets it: where they can be, and how they move.
#pragma once

#include "verify/explorer.hpp"

namespace tilewright::verify {

using Cell = std::uint32_t;
using Cells = std::vector<Cell>;
inline constexpr Cell no_cell = ~Cell{0};

/// A bit for each lock. To hold more keys never takes a move away, which every search relies on.
using Keys = std::uint16_t;
inline constexpr Keys all_keys = 0xffff;

constexpr bool has_all(Keys held, Keys needed) {
  return (needed & ~held) == 0;
}

/// What each value is to the player.
struct Roles {
  /// Throws an InputError if the rule does not suit the grid.
  Roles(const Reach& reach, const CheckedConstraint& constraint);

  Reach rule;
  /// With ladders and doors.
  Openings openings;
  /// The rule's own `tiles`.
  Members floor;
  Members ladder;
  std::vector<Keys> keys;
  std::vector<Keys> doors;
};

class Level {
 public:
  Level(const Roles& roles, const CheckedMap& result) : roles_(roles), result_(result) {}

  [[nodiscard]] const Reach& rule() const { return roles_.rule; }
  [[nodiscard]] const CheckedMap& map() const { return result_; }
  [[nodiscard]] std::size_t cells() const { return result_.shape.cells(); }
  [[nodiscard]] bool has_gravity() const { return rule().jumps.has_value(); }

  [[nodiscard]] bool is_floor(Cell cell) const { return holds(roles_.floor, cell); }
  [[nodiscard]] bool is_ladder(Cell cell) const { return holds(roles_.ladder, cell); }
  /// At least once its doors are open.
  [[nodiscard]] bool is_enterable(Cell cell) const {
    return result_.present(cell) && roles_.openings.holds(result_.value(cell));
  }
  [[nodiscard]] Keys keys_at(Cell cell) const { return roles_.keys[result_.value(cell)]; }
  [[nodiscard]] Keys doors_at(Cell cell) const { return roles_.doors[result_.value(cell)]; }
  [[nodiscard]] bool stands(Cell cell) const;

  struct Move {
    Cell to = 0;
    /// For every door that it passes.
    Keys needs = 0;
    /// Of a jump: the part that is made, and 1 toward +x or -1 toward -x.
    std::span<const std::array<int, 2>> arc;
    int facing = 1;
  };

  /// Replaces `moves` with those that a player could make from the cell, given the keys. Steps come
  /// before jumps.
  void list_moves(Cell from, std::vector<Move>& moves) const;
  /// Appends the cells that a move passes through, with its last and without its first.
  void append_passed(Cell from, const Move& move, Cells& trail) const;

 private:
  [[nodiscard]] bool holds(const Members& members, Cell cell) const {
    return result_.present(cell) && members[result_.value(cell)];
  }
  /// On a flat grid of squares. It is `no_cell` off the map or outside its outline.
  [[nodiscard]] Cell beside(const Point& at, int dx, int dy) const;
  void list_jumps(const Point& at, std::vector<Move>& moves) const;

  const Roles& roles_;
  const CheckedMap& result_;
};

/// The cells that `from` or `to` names.
struct Ends {
  /// Ascending.
  Cells cells;
  std::vector<bool> has;
  /// They lie along a side, so that any one of them will do.
  bool any = false;
};

Ends end_at(const Level& level, Cell cell);
/// `tiles` are the endpoint's, if it names any.
Ends ends_of(const Level& level, const Endpoint& endpoint, const Members& tiles);

}  // namespace tilewright::verify

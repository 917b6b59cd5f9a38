// The small jobs of which the mending of a level is made.
#pragma once

#include "constraints/mending/planner.hpp"
#include "constraints/play/play.hpp"

namespace tilewright::constraints {

struct Builder {
  const Level& level;
  Editor& editor;
  Planner& planner;
  const Game& game = level.game();

  [[nodiscard]] Play play(std::span<const Position> starts, Keys held = all_keys) const;

  /// What it costs to take away the doors at a position that these keys do not open.
  [[nodiscard]] Price door_toll(Position at, Keys held) const;
  /// Lays the planner's way to a node, with no doors on it but those that are there and that these
  /// keys open. Returns its positions, or nothing if a part of it could not be laid.
  std::optional<std::vector<Position>> lay_way(Planner::Node end, Keys held,
                                               const void* owner) const;

  /// Whether the position holds one of the values, and no edit may change that.
  [[nodiscard]] bool is_fixed(const ValueSet& set, Position at) const;
  /// Grants a wish if that takes no more than to change the one position.
  [[nodiscard]] bool touch_up(const Wish& wish) const;
  /// Puts one of the values at the first of the positions that will take it as they are, or else at
  /// the first that can be rebuilt for it. It tries only some.
  [[nodiscard]] std::optional<Position> place(const ValueSet& set,
                                              std::span<const Position> positions) const;
  /// Takes ends from the `old` positions. Where that would leave none, or fewer than a count asks
  /// for, it first places others among `fresh`. Returns whether it moved any.
  bool move(const Game::End& end, std::span<const Position> old,
            std::span<const Position> fresh) const;

  /// Sees to it that there are such ends, and that the player can be in each. One that it adds is
  /// protected for the address of `end`.
  void supply(const Game::End& end) const;
  void release_ends() const {
    editor.release(&game.from);
    editor.release(&game.to);
  }
  /// Moves the starts that lie far from the first one close to it.
  bool gather_starts() const;
  /// Moves one kind of end away from the other, so that `steps` lie between them, or else about as
  /// many as the level allows. Unless `all` must be so far, it is enough that one is.
  bool move_apart(const Game::End& movers, const Game::End& others, std::uint32_t steps, bool all,
                  Keys held) const;
};

}  // namespace tilewright::constraints

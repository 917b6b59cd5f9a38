// Proves that a level cannot be finished, from a wave that is not yet decided. On the most hopeful
// map, a position is open if it may be, and ground if it may be. On the least hopeful, it is either
// only if it surely is. The goal must be in reach on the first, and not too near on the second.
#include "constraints/play/game.hpp"

namespace tilewright::constraints {
namespace {

constexpr std::uint32_t unreached = UINT32_MAX;

/// The most hopeful map or the least.
class Outlook {
 public:
  Outlook(const Game& game, const Wave& wave, bool hopeful)
      : game_(game),
        wave_(wave),
        hopeful_(hopeful),
        graph_(graph_where(game.network,
                           [this](const ValueSet& set, Position at) { return holds(set, at); })) {}

  [[nodiscard]] bool holds(const ValueSet& set, Position at) const {
    if (!game_.output().present(at)) return false;
    return set.holds(wave_, at) >= (hopeful_ ? Holds::maybe : Holds::surely);
  }
  [[nodiscard]] bool lacks(const ValueSet& set, Position at) const {
    return set.holds(wave_, at) <= (hopeful_ ? Holds::maybe : Holds::never);
  }

  [[nodiscard]] Sides sides(Position at) const { return graph_.sides(at); }
  [[nodiscard]] bool is_ladder(Position at) const { return holds(game_.ladder, at); }
  [[nodiscard]] bool stands(Position at) const {
    if (!game_.is_side_view() || is_ladder(at)) return true;
    const Position below = game_.below(at);
    return below != nowhere && lacks(game_.ladderless, below);
  }
  [[nodiscard]] bool falls(Position at) const {
    const Position below = game_.below(at);
    return lacks(game_.ladder, at) && (below == nowhere || holds(game_.ladderless, below));
  }

  /// The ends that there are on this map.
  [[nodiscard]] std::vector<Position> ends(const Game::End& end) const {
    std::vector<Position> found = end.positions;
    for (Position at = 0; end.tiles && at < graph_.positions(); ++at) {
      if (holds(end.fit, at)) found.push_back(at);
    }
    std::erase_if(found,
                  [&](Position at) { return !holds(end.fit, at) || (end.is_side && !stands(at)); });
    return found;
  }

  /// The moves to each position, with these keys.
  [[nodiscard]] std::vector<std::uint32_t> play(std::vector<Position> queue, Keys held) const {
    std::vector<std::uint32_t> steps(graph_.positions(), unreached);
    for (const Position start : queue) steps[start] = 0;
    const auto admits = [&](Position at) {
      for (Keys bit = 1; const Game::Lock& lock : game_.locks) {
        if ((held & bit) == 0 && !lacks(lock.door, at)) return false;
        bit <<= 1;
      }
      return true;
    };
    for (std::size_t head = 0; head < queue.size(); ++head) {
      checkpoint_at_turn(head);
      const Position from = queue[head];
      for_each_move(game_, *this, from, admits, [&](Position to) {
        if (steps[to] != unreached) return;
        steps[to] = steps[from] + 1;
        queue.push_back(to);
      });
    }
    return steps;
  }

  [[nodiscard]] bool reaches(const std::vector<std::uint32_t>& steps, const ValueSet& set) const {
    for (Position at = 0; at < steps.size(); ++at) {
      if (steps[at] != unreached && holds(set, at)) return true;
    }
    return false;
  }

 private:
  const Game& game_;
  const Wave& wave_;
  bool hopeful_;
  Subgraph graph_;
};

/// The ends that every map will have, whether or not the player can be there.
std::vector<Position> certain_ends(const Game::End& end, const Outlook& least) {
  if (!end.tiles) return end.is_side ? std::vector<Position>() : end.positions;
  std::vector<Position> found;
  for (Position at = 0; at < end.tiles->output().positions(); ++at) {
    if (least.holds(*end.tiles, at)) found.push_back(at);
  }
  return found;
}

/// A position that shows it, if the goals or a lock are out of reach even with luck.
std::optional<Position> out_of_reach(const Game& game, const Outlook& most, const Outlook& least) {
  std::vector<Position> starts = certain_ends(game.from, least);
  for (const Position start : starts) {
    if (!most.holds(game.from.fit, start)) return start;
  }
  starts = starts.empty() ? most.ends(game.from) : std::vector{starts.front()};
  if (starts.empty()) return 0;

  std::vector<std::uint32_t> steps;
  Keys held = 0;
  for (std::optional<Keys> before; before != held;) {
    before = held;
    steps = most.play(starts, held);
    for (std::size_t lock = 0; lock < game.locks.size(); ++lock) {
      if (most.reaches(steps, game.locks[lock].key)) held |= bit_of(lock);
    }
  }
  const auto is_reached = [&](Position at) { return steps[at] != unreached; };
  for (const Position goal : certain_ends(game.to, least)) {
    if (!is_reached(goal)) return goal;
  }
  const auto is_in_use = [&](const Game::Lock& lock) {
    return most.reaches(steps, lock.key) && most.reaches(steps, lock.door);
  };
  const bool has_a_chance = std::ranges::any_of(most.ends(game.to), is_reached) &&
                            std::ranges::all_of(game.locks, is_in_use);
  return has_a_chance ? std::nullopt : std::optional(starts.front());
}

/// A goal that is surely too near, or that surely needs no key.
std::optional<Position> too_easy(const Game& game, const Outlook& most, const Outlook& least) {
  const std::vector<Position> starts = least.ends(game.from);
  if (starts.empty() || (game.min_steps == 0 && game.locks.empty())) return std::nullopt;
  const std::vector<std::uint32_t> steps = least.play(starts, 0);
  const bool has_one_task = (starts.size() == 1 || game.from.is_side) &&
                            (game.to.is_side || most.ends(game.to).size() == 1);
  for (const Position goal : least.ends(game.to)) {
    const bool needs_no_key = steps[goal] != unreached && !game.locks.empty() && has_one_task;
    if (steps[goal] < game.min_steps || needs_no_key) return goal;
  }
  return std::nullopt;
}

}  // namespace

void Game::narrow(Wave& wave) const {
  for (const End* end : {&from, &to}) {
    if (!end->tiles && !end->is_side) end->fit.require(wave, end->positions.front());
  }
}

std::optional<Cell> Game::hopeless(const Wave& wave) const {
  // A shortest play-through enters no position twice with the same keys.
  if (min_steps >= output().positions() * (locks.size() + 1)) return 0;
  const bool starts_at_a_goal =
      from.tiles && to.tiles && is_subset(from.fit.values(), to.tiles->values());
  if (starts_at_a_goal && min_steps > 0) return 0;
  const Outlook most(*this, wave, true);
  const Outlook least(*this, wave, false);
  std::optional<Position> at = out_of_reach(*this, most, least);
  if (!at) at = too_easy(*this, most, least);
  return at ? std::optional(output().cell(*at)) : std::nullopt;
}

}  // namespace tilewright::constraints

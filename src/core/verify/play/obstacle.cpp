// What blocks the way is the first thing that a player would pass who may cheat, and who gets to
// the goal with the least cheating.
#include "verify/play/obstacle.hpp"

#include <bit>
#include <deque>

#include "verify/play/shortest.hpp"

namespace tilewright::verify {
namespace {

/// Why the player does not hold that key at its door.
std::string fate_of_key(const Level& level, const Cells& starts, const Flood& flood, int lock) {
  const auto bit = static_cast<Keys>(1U << lock);
  Cells keys;
  for (Cell cell = 0; cell < level.cells(); ++cell) {
    if ((level.keys_at(cell) & bit) != 0) keys.push_back(cell);
  }
  if (keys.empty()) {
    return fmt::format("the level has no {} to open it",
                       selector_text(level.rule().locks[lock].key));
  }
  const auto reached_by = [&](const Flood& some) {
    return std::ranges::find_if(keys, [&](Cell key) { return some.has(key); });
  };
  const auto tell = [&](Cell key, std::string_view fate) {
    return fmt::format("its key, {}, {}", level.map().describe(key), fate);
  };
  if (const auto key = reached_by(flood); key != keys.end()) {
    return tell(*key, "cannot be brought to it");
  }
  Flood opened(level);
  opened.run(starts, {.given = bit});
  if (const auto key = reached_by(opened); key != keys.end()) return tell(*key, "lies behind it");
  return tell(keys.front(),
              level.is_enterable(keys.front()) ? "cannot be reached" : "is not among the 'tiles'");
}

/// From a cell that was reached to the goal, over none that was. This player has every key, and at
/// a cost may step to any neighbour: through the air or a closed side, or for more through a wall.
Cells cheapest_cheat(const Level& level, const Flood& flood, const Ends& goal) {
  struct Step {
    Cell from = 0;
    Cell to = 0;
  };
  constexpr std::size_t air_cost = 2;
  constexpr std::size_t wall_cost = 3;
  // By their cost, round and round.
  std::array<std::deque<Step>, wall_cost + 1> waiting;
  for (const Cell cell : flood.reached()) waiting[0].push_back({cell, cell});
  Cells before = filled(level.cells(), no_cell);
  std::vector<Level::Move> moves;
  for (std::size_t cost = 0; !std::ranges::all_of(waiting, &std::deque<Step>::empty);) {
    std::deque<Step>& cheapest = waiting[cost % waiting.size()];
    if (cheapest.empty()) {
      ++cost;
      continue;
    }
    const Step step = cheapest.front();
    cheapest.pop_front();
    if (before[step.to] != no_cell) continue;
    before[step.to] = step.from;
    if (goal.has[step.to]) {
      Cells path{step.to};
      while (before[path.back()] != path.back()) path.push_back(before[path.back()]);
      return {path.rbegin(), path.rend()};
    }
    const auto offer = [&](Cell to, std::size_t more) {
      if (before[to] == no_cell) waiting[(cost + more) % waiting.size()].push_back({step.to, to});
    };
    moves.clear();
    if (level.is_enterable(step.to)) level.list_moves(step.to, moves);
    checkpoint(moves.size() + 1);
    for (const Level::Move& move : moves) offer(move.to, 0);
    level.map().adjacency.for_each_contact(step.to, [&](const Contact& contact) {
      const auto to = static_cast<Cell>(contact.cell);
      offer(to, level.is_enterable(to) ? air_cost : wall_cost);
    });
  }
  return {};
}

/// The one that stops a player at `from`, if a move leads to `to`.
Cell shut_door(const Level& level, Keys held, Cell from, Cell to) {
  std::vector<Level::Move> moves;
  level.list_moves(from, moves);
  const auto move = std::ranges::find(moves, to, &Level::Move::to);
  if (move == moves.end()) return no_cell;
  Cells passed;
  level.append_passed(from, *move, passed);
  return *std::ranges::find_if(passed, [&](Cell at) { return !has_all(held, level.doors_at(at)); });
}

struct Hindrance {
  Cell cell = no_cell;
  std::string text;
};

Hindrance hindrance_on(const Cells& cheat, const Level& level, const Cells& starts,
                       const Flood& flood) {
  const CheckedMap& map = level.map();
  const Keys held = flood.keys_at(cheat[0]);
  if (const Cell door = shut_door(level, held, cheat[0], cheat[1]); door != no_cell) {
    const int lock = std::countr_zero(static_cast<Keys>(level.doors_at(door) & ~held));
    return {door, fmt::format("before the door {}: {}", map.describe(door),
                              fate_of_key(level, starts, flood, lock))};
  }
  if (std::ranges::none_of(flood.reached(), [&](Cell at) { return level.stands(at); })) {
    return {.text = "in a fall with nothing to land on"};
  }
  const Cell next = *std::find_if(cheat.begin() + 1, cheat.end() - 1, [&](Cell at) {
    return !level.is_enterable(at) || level.stands(at);
  });
  if (!level.is_enterable(next)) {
    return {next, fmt::format("where {} is in the way", map.describe(next))};
  }
  if (level.has_gravity()) {
    return {.text =
                fmt::format("from where no jump, fall or ladder leads to {}", map.position(next))};
  }
  return {next, fmt::format("where the side toward {} is no way through", map.describe(next))};
}

}  // namespace

Obstacle obstacle_before(const Level& level, const Cells& starts, const Flood& flood,
                         const Ends& goal) {
  if (!level.is_enterable(goal.cells.front())) {
    return {.blocker = goal.cells.front(),
            .text = fmt::format("the goal, {}, is not among the 'tiles'",
                                level.map().describe(goal.cells.front()))};
  }
  const Cells cheat = cheapest_cheat(level, flood, goal);
  if (cheat.empty()) return {.text = "the map has no cells between them"};
  Way way = shortest_way(level, starts, end_at(level, cheat[0]), 0);
  const auto last_stand =
      std::find_if(way.cells.rbegin(), way.cells.rend(), [&](Cell at) { return level.stands(at); });
  const Cell stuck = last_stand == way.cells.rend() ? cheat[0] : *last_stand;
  const Hindrance hindrance = hindrance_on(cheat, level, starts, flood);
  return {
      stuck, hindrance.cell,
      fmt::format("the player gets stuck at {}, {}", level.map().position(stuck), hindrance.text),
      std::move(way.trail)};
}

}  // namespace tilewright::verify

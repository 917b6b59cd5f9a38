#include "verify/play/obstacle.hpp"

#include <bit>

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

/// `way` is what the player could do with every key.
Obstacle door_on(const Way& way, const Level& level, const Cells& starts, const Flood& flood) {
  const auto last = std::find_if(way.cells.rbegin(), way.cells.rend(),
                                 [&](Cell cell) { return flood.has(cell); });
  const Cell stuck = *last;
  std::vector<Level::Move> moves;
  level.list_moves(stuck, moves);
  Cells passed;
  level.append_passed(stuck, *std::ranges::find(moves, *(last - 1), &Level::Move::to), passed);
  const auto lacking = [&](Cell cell) {
    return static_cast<Keys>(level.doors_at(cell) & ~flood.keys_at(stuck));
  };
  const Cell door = *std::ranges::find_if(passed, lacking);
  return {stuck, door,
          fmt::format("the player gets stuck at {}, before the door {}: {}",
                      level.map().position(stuck), level.map().describe(door),
                      fate_of_key(level, starts, flood, std::countr_zero(lacking(door))))};
}

/// From the nearest cell where the player can stand to the goal, through walls and air alike. One
/// who never stands has only the cells of a fall.
Cells straight_line(const Level& level, const Flood& flood, const Ends& goal) {
  const bool ever_stands =
      std::ranges::any_of(flood.reached(), [&](Cell cell) { return level.stands(cell); });
  Cells toward = filled(level.cells(), no_cell);
  Cells queue = goal.cells;
  for (const Cell cell : queue) toward[cell] = cell;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    checkpoint_at_turn(next);
    const Cell cell = queue[next];
    if (flood.has(cell) && (!ever_stands || level.stands(cell))) {
      Cells line{cell};
      while (toward[line.back()] != line.back()) line.push_back(toward[line.back()]);
      return line;
    }
    level.map().adjacency.for_each_contact(cell, [&](const Contact& contact) {
      if (toward[contact.cell] != no_cell) return;
      toward[contact.cell] = cell;
      queue.push_back(static_cast<Cell>(contact.cell));
    });
  }
  return {};
}

Obstacle obstacle_on(const Cells& line, const Level& level, const Flood& flood) {
  const CheckedMap& map = level.map();
  const Cell stuck = line.front();
  const Cell next = *std::ranges::find_if(line, [&](Cell cell) { return !flood.has(cell); });
  const auto tell = [&](Cell blocker, const std::string& why) {
    return Obstacle{stuck, blocker,
                    fmt::format("the player gets stuck at {}, {}", map.position(stuck), why)};
  };
  if (!level.stands(stuck)) return tell(no_cell, "in a fall with nothing to land on");
  const bool is_shut = !has_all(flood.keys_at(stuck), level.doors_at(next));
  const bool is_solid = !level.is_enterable(next) || is_shut;
  if (is_solid && (next == line[1] || !level.has_gravity())) {
    return tell(next, fmt::format("where {} is in the way", map.describe(next)));
  }
  if (level.has_gravity()) return tell(no_cell, "from where no jump, fall or ladder leads nearer");
  return tell(next, fmt::format("where the side toward {} is no way through", map.describe(next)));
}

}  // namespace

Obstacle obstacle_before(const Level& level, const Cells& starts, const Flood& flood,
                         const Ends& goal) {
  if (!level.is_enterable(goal.cells.front())) {
    return {.blocker = goal.cells.front(), .text = "that tile is not among the 'tiles'"};
  }
  if (!level.rule().locks.empty()) {
    const Way way = way_with_all_keys(level, starts, goal);
    if (!way.cells.empty()) return door_on(way, level, starts, flood);
  }
  const Cells line = straight_line(level, flood, goal);
  if (line.empty()) return {.text = "the map has no cells between them"};
  return obstacle_on(line, level, flood);
}

}  // namespace tilewright::verify

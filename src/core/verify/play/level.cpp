#include "verify/play/level.hpp"

#include "base/limits.hpp"
#include "verify/sides.hpp"

namespace tilewright::verify {
namespace {

static_assert(limits::locks <= 8 * sizeof(Keys));

void require_side(const Endpoint& endpoint, const Grid& grid, const std::string& place) {
  if (!std::holds_alternative<Side>(endpoint)) return;
  const auto side = static_cast<int>(std::get<Side>(endpoint));
  if (side / 2 >= grid.shape.dims) {
    fail(place, "the {} output has no side {}", grid.shape.text(), side_name(side));
  }
  if (!grid.is_lattice() && side / 2 < 2) {
    fail(place, "this grid has no side {}; give tiles or a position", side_name(side));
  }
}

}  // namespace

Roles::Roles(const Reach& reach, const CheckedConstraint& constraint)
    : rule(reach),
      openings(reach.ways, constraint),
      floor(openings.members()),
      ladder(constraint.members(reach.climb)),
      keys(floor.size()),
      doors(floor.size()) {
  const Grid& grid = constraint.content.grid;
  const std::string& place = constraint.entry.place;
  if (rule.jumps && (grid.type != GridType::square || grid.shape.dims != 2)) {
    fail(place + ".jumps", "a side view needs a grid of squares in 2 dimensions");
  }
  require_side(rule.from, grid, place + ".from");
  require_side(rule.to, grid, place + ".to");
  for (const Value value : constraint.lexicon.select(rule.climb)) openings.admit(value);
  for (std::size_t lock = 0; lock < rule.locks.size(); ++lock) {
    const auto bit = static_cast<Keys>(1U << lock);
    for (const Value value : constraint.lexicon.select(rule.locks[lock].key)) keys[value] |= bit;
    for (const Value value : constraint.lexicon.select(rule.locks[lock].door)) {
      doors[value] |= bit;
      openings.admit(value);
    }
  }
}

Cell Level::beside(const Point& at, int dx, int dy) const {
  Point there{at[0] + dx, at[1] + dy};
  for (const int axis : {0, 1}) {
    const int size = result_.shape.size[axis];
    if (there[axis] >= 0 && there[axis] < size) continue;
    if (!result_.grid.wrap[axis]) return no_cell;
    there[axis] = floor_mod(there[axis], size);
  }
  const auto cell = static_cast<Cell>(result_.shape.index(there));
  return result_.present(cell) ? cell : no_cell;
}

bool Level::stands(Cell cell) const {
  if (!has_gravity() || is_ladder(cell)) return true;
  const Cell below = beside(result_.shape.point(cell), 0, 1);
  return below != no_cell && (is_ladder(below) || !is_enterable(below));
}

void Level::list_moves(Cell from, std::vector<Move>& moves) const {
  moves.clear();
  const auto step = [&](Cell to) {
    if (to != no_cell && is_enterable(to)) moves.push_back({.to = to, .needs = doors_at(to)});
  };
  if (!has_gravity()) {
    result_.adjacency.for_each_contact(from, [&](const Contact& contact) {
      if (roles_.openings.is_open(result_.value(from), contact.side) &&
          roles_.openings.is_open(result_.value(contact.cell), contact.back)) {
        step(static_cast<Cell>(contact.cell));
      }
    });
    return;
  }
  const Point at = result_.shape.point(from);
  const bool standing = stands(from);
  step(beside(at, 0, 1));
  for (const int dx : {1, -1}) step(beside(at, dx, standing ? 0 : 1));
  if (is_ladder(from)) step(beside(at, 0, -1));
  if (standing) list_jumps(at, moves);
}

void Level::list_jumps(const Point& at, std::vector<Move>& moves) const {
  for (const Jump& jump : *rule().jumps) {
    checkpoint(jump.size());
    for (const int facing : {1, -1}) {
      Keys needs = 0;
      for (std::size_t made = 0; made < jump.size(); ++made) {
        const Cell to = beside(at, facing * jump[made][0], jump[made][1]);
        if (to == no_cell || !is_enterable(to)) break;
        needs |= doors_at(to);
        moves.push_back({to, needs, std::span(jump).first(made + 1), facing});
      }
    }
  }
}

void Level::append_passed(Cell from, const Move& move, Cells& trail) const {
  if (move.arc.empty()) trail.push_back(move.to);
  for (const auto& [dx, dy] : move.arc) {
    trail.push_back(beside(result_.shape.point(from), move.facing * dx, dy));
  }
}

Ends end_at(const Level& level, Cell cell) {
  Ends end{{cell}, std::vector<bool>(level.cells())};
  end.has[cell] = true;
  return end;
}

Ends ends_of(const Level& level, const Endpoint& endpoint, const Members& tiles) {
  const CheckedMap& result = level.map();
  Ends ends{.has = std::vector<bool>(level.cells()), .any = std::holds_alternative<Side>(endpoint)};
  const auto add = [&](std::size_t cell) {
    if (!result.present(cell)) return;
    ends.cells.push_back(static_cast<Cell>(cell));
    ends.has[cell] = true;
  };
  if (const auto* position = std::get_if<std::vector<int>>(&endpoint)) {
    if (const auto cell = result.cell_at(*position)) add(*cell);
  } else if (ends.any) {
    const Grid box = without_outline(result.grid);
    const Adjacency in_box(box, result.shape);
    const auto side = static_cast<int>(std::get<Side>(endpoint));
    for_each_point(result.shape, [&](const Point& at, std::size_t number) {
      const auto cell = static_cast<Cell>(number);
      if (!is_at_side(side, true, at, in_box, result)) return;
      if (level.is_enterable(cell) && level.stands(cell)) add(cell);
    });
  } else {
    for (std::size_t cell = 0; cell < level.cells(); ++cell) {
      checkpoint_at_turn(cell);
      if (tiles[result.value(cell)]) add(cell);
    }
  }
  return ends;
}

}  // namespace tilewright::verify

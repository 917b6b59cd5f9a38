// A check_of for each kind of constraint that needs no search of regions.
#include <variant>

#include "base/fail.hpp"
#include "verify/mirror.hpp"
#include "verify/sides.hpp"

namespace tilewright::verify {
namespace {

Check check_of(const Pin& pin, const CheckedConstraint& constraint) {
  return [&pin, constraint, members = constraint.members(pin.tiles)](CheckedMap& result) {
    const std::optional<std::size_t> cell = result.cell_at(pin.at);
    if (!cell || !result.present(*cell)) {
      constraint.report(result, "it is outside the {} result", result.shape.text());
    } else if (result.value(*cell) != result.blank() && !members[result.value(*cell)]) {
      constraint.report(result, "there is {}", result.describe(*cell));
    }
  };
}

/// Whether a face of a mesh lacks a neighbour in its own layer.
bool is_on_rim(std::size_t cell, int corners, const CheckedMap& result) {
  int beside = 0;
  result.adjacency.for_each_contact(
      cell, [&](const Contact& contact) { beside += contact.side < corners ? 1 : 0; });
  return beside < corners;
}

Check rim_check(const Border& border, const CheckedConstraint& constraint) {
  const Grid& grid = constraint.content.grid;
  const bool whole_rim = border.sides.empty();
  std::vector<int> sides;
  for (const Side side : border.sides) sides.push_back(static_cast<int>(side));
  if (whole_rim) sides = grid.shape.dims == 1 ? std::vector{0, 1} : std::vector{0, 1, 2, 3};
  return [constraint, whole_rim, sides, box = without_outline(grid),
          members = constraint.members(border.tiles)](CheckedMap& result) {
    const bool by_faces = whole_rim && !box.is_lattice();
    const int corners = constraint.lexicon.cell().corners;
    const Adjacency in_box(box, result.shape);
    for_each_point(result.shape, [&](const Point& at, std::size_t cell) {
      if (result.value(cell) == result.blank() || members[result.value(cell)]) return;
      // Edges that meet are no part of the rim, unless they are named.
      const auto is_at = [&](int side) {
        return is_at_side(side, !whole_rim || !box.wrap[side / 2], at, in_box, result);
      };
      if (by_faces ? is_on_rim(cell, corners, result) : std::ranges::any_of(sides, is_at)) {
        constraint.report(result, "there is {}", result.describe(cell));
      }
    });
  };
}

Check check_of(const Border& border, const CheckedConstraint& constraint) {
  std::vector<Check> checks;
  if (!border.tiles.words.empty()) checks.push_back(rim_check(border, constraint));
  if (!border.outside.words.empty() || !border.socket.empty())
    checks.push_back(outside_check(border, constraint));
  return [checks = std::move(checks)](CheckedMap& result) {
    for (const Check& check : checks) check(result);
  };
}

Check check_of(const Count& rule, const CheckedConstraint& constraint) {
  return [&rule, constraint, members = constraint.members(rule.tiles),
          once = constraint.members_once(rule.tiles)](CheckedMap& result) {
    const std::vector<std::uint64_t>& uses = result.uses();
    const std::uint64_t cells = result.shape.cells() - std::ranges::count(result.grid.absent, true);
    std::uint64_t covered = 0;
    std::uint64_t number = 0;
    for (Value value = 0; value < uses.size(); ++value) {
      covered += members[value] ? uses[value] : 0;
      number += once[value] ? uses[value] : 0;
    }
    if (number < rule.min.value_or(0) || number > rule.max.value_or(number)) {
      constraint.report(result, "there are {}", number);
    }
    if (covered * billion < billionths(rule.min_share.value_or(0)) * cells ||
        covered * billion > billionths(rule.max_share.value_or(1)) * cells) {
      constraint.report(result, "they cover {} of {} cells", covered, cells);
    }
  };
}

/// The nearest of some starts, and how far it is.
struct Reached {
  std::uint32_t start = 0;
  std::int32_t steps = -1;
};

/// Searches from all the starts at once, and calls `visit(here, there, cell)` for each step to a
/// cell from one that is fewer than `radius` steps away.
template <typename Visit>
void search_from(const Members& starts, int radius, const CheckedMap& result, Visit visit) {
  std::vector<Reached> reached(result.shape.cells());
  std::vector<std::uint32_t> queue;
  for (std::uint32_t cell = 0; cell < reached.size(); ++cell) {
    if (!starts[result.value(cell)]) continue;
    reached[cell] = {cell, 0};
    queue.push_back(cell);
  }
  const Grid box = without_outline(result.grid);
  const Adjacency adjacency(box, result.shape);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    checkpoint_at_turn(next);
    const Reached here = reached[queue[next]];
    if (here.steps >= radius) break;
    adjacency.for_each_contact(queue[next], [&](const Contact& contact) {
      Reached& there = reached[contact.cell];
      if (there.steps < 0) {
        there = {here.start, here.steps + 1};
        queue.push_back(static_cast<std::uint32_t>(contact.cell));
      }
      visit(here, there, contact.cell);
    });
  }
}

/// The values of a separation, by the sets that they are in. Without `from`, all are in both.
struct SeparatedSets {
  SeparatedSets(const Separation& rule, const CheckedConstraint& constraint)
      : both(constraint.members_once(rule.tiles)) {
    if (rule.from.words.empty()) return;
    only_tiles = constraint.members(rule.tiles);
    only_from = constraint.members(rule.from);
    for (std::size_t value = 0; value < both.size(); ++value) {
      const bool shared = only_tiles[value] && only_from[value];
      both[value] = both[value] && shared;
      if (shared) only_tiles[value] = only_from[value] = false;
    }
  }

  Members both;  ///< with one part of each module
  Members only_tiles;
  Members only_from;
};

Check check_of(const Separation& rule, const CheckedConstraint& constraint) {
  return [distance = rule.distance, constraint,
          sets = SeparatedSets(rule, constraint)](CheckedMap& result) {
    std::vector<bool> blamed(result.shape.cells());
    const auto blame = [&](std::size_t cell, int apart, std::size_t other) {
      if (apart >= distance || blamed[cell]) return;
      blamed[cell] = true;
      constraint.report(result, "{} is within {} of {}", result.describe(cell), apart,
                        result.describe(other));
    };
    // Where two searches meet, their starts are that far apart.
    const int half = distance - distance / 2;
    search_from(sets.both, half, result, [&](Reached here, Reached there, std::size_t /*cell*/) {
      if (here.start == there.start) return;
      blame(std::max(here.start, there.start), here.steps + 1 + there.steps,
            std::min(here.start, there.start));
    });
    if (sets.only_from.empty()) return;
    const auto keep_away = [&](const Members& tiles, const Members& from) {
      search_from(from, distance - 1, result, [&](Reached, Reached there, std::size_t cell) {
        if (tiles[result.value(cell)]) blame(cell, there.steps, there.start);
      });
    };
    keep_away(sets.only_tiles, sets.only_from);
    keep_away(sets.only_tiles, sets.both);
    keep_away(sets.both, sets.only_from);
  };
}

/// Calls `visit(start, length, ring)` for each unbroken line of the members along that side.
template <typename Visit>
void for_each_line(const CheckedMap& result, const Members& members, int side, Visit visit) {
  const std::size_t cells = result.shape.cells();
  std::vector<std::size_t> next(cells, cells);
  std::vector<bool> follows(cells + 1);
  std::vector<bool> unseen(cells + 1);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    checkpoint_at_turn(cell);
    if (!members[result.value(cell)]) continue;
    unseen[cell] = true;
    result.adjacency.for_each_contact(cell, [&](const Contact& contact) {
      if (contact.side == side && members[result.value(contact.cell)]) next[cell] = contact.cell;
    });
    follows[next[cell]] = true;
  }
  // Lines that have a start go first. What is left are rings.
  for (const bool ring : {false, true}) {
    for (std::size_t start = 0; start < cells; ++start) {
      if (!unseen[start] || follows[start] != ring) continue;
      std::int64_t length = 0;
      for (std::size_t cell = start; unseen[cell]; cell = next[cell], ++length) {
        unseen[cell] = false;
      }
      visit(start, length, ring);
    }
  }
}

Check check_of(const MaxRun& rule, const CheckedConstraint& constraint) {
  // Hexagons have no side x or y. There a line along x leaves by "e", and one along y by "s".
  const CellShape& cell = constraint.lexicon.cell();
  std::optional<int> named = cell.side_named(rule.axis);
  if (!named) named = cell.side_named(rule.axis == "x" ? "e" : "s");
  return [&rule, constraint, members = constraint.members(rule.tiles),
          side = named.value()](CheckedMap& result) {
    for_each_line(result, members, side, [&](std::size_t start, std::int64_t length, bool ring) {
      const bool endless = ring && result.grid.type != GridType::square;
      if (!endless && (ring ? 2 : 1) * length <= rule.length) return;
      constraint.report(result, "a {} of {} starts with {}", ring ? "ring" : "line", length,
                        result.describe(start));
    });
  };
}

Check check_of(const MirrorSymmetry& rule, const CheckedConstraint& constraint) {
  return [&rule, constraint, reflection = Reflection(rule, constraint)](CheckedMap& result) {
    const auto compare = [&](std::size_t cell, std::size_t image) {
      if (image < cell || !result.present(cell) || !result.present(image)) return;
      if (reflection.allows(result.value(cell), result.value(image))) return;
      constraint.report(result, "{} is not the image of {}", result.describe(image),
                        result.describe(cell));
    };
    for_each_mirrored_cell(result, static_cast<int>(rule.axis), constraint.entry.place, compare);
  };
}

}  // namespace

Check constraint_check(const CheckedConstraint& constraint) {
  Check check = std::visit([&](const auto& rule) { return check_of(rule, constraint); },
                           constraint.entry.rule);
  if (!binds_whole_map(constraint.entry)) return check;
  // An undecided cell is a violation already, and leaves open whether the whole map is sound.
  return [check = std::move(check)](CheckedMap& result) {
    checkpoint();
    if (result.decided) check(result);
  };
}

}  // namespace tilewright::verify

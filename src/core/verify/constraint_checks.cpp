// The constraints that need no regions and no mirror.
#include <fmt/core.h>

#include <algorithm>
#include <variant>

#include "base/checkpoint.hpp"
#include "content/constraint_text.hpp"
#include "content/grid_lines.hpp"
#include "verify/adjacency.hpp"
#include "verify/steering_checks.hpp"

namespace tilewright::verify {
namespace {

Grid without_outline(Grid grid) {
  grid.absent.clear();
  return grid;
}

Check check_of(const Pin& pin, const Charge& charge) {
  return [&pin, charge, members = charge.members(pin.tiles)](Trial& trial) {
    const std::optional<std::size_t> cell = cell_at(pin.at, trial.shape());
    if (!cell || !trial.present(*cell)) {
      charge.report(trial, [&] { return "it is outside the " + trial.shape().text() + " result"; });
    } else if (trial.value(*cell) != trial.blank() && !members[trial.value(*cell)]) {
      charge.report(trial, [&] { return "there is " + trial.describe(*cell); });
    }
  };
}

class BorderCheck {
 public:
  BorderCheck(const Border& border, const Charge& charge)
      : charge_(charge),
        sides_(side_numbers(border)),
        whole_rim_(border.sides.empty()),
        corners_(charge.catalogue.cell().corners),
        box_(without_outline(charge.grid)),
        members_(charge.members(border.tiles)) {
    for (int side = 0; whole_rim_ && side < 2 * std::min(box_.shape.dims, 2); ++side) {
      if (box_.is_lattice()) sides_.push_back(side);
    }
  }

  void operator()(Trial& trial) const {
    const Shape& shape = trial.shape();
    const Adjacency adjacency(box_, shape);
    std::size_t next = 0;
    for_each_point(shape, [&](const Point& at) {
      const std::size_t cell = next++;
      if (trial.value(cell) == trial.blank() || members_[trial.value(cell)]) return;
      if (on_face(shape, at) || on_outline(adjacency, trial, cell)) {
        charge_.report(trial, [&] { return "there is " + trial.describe(cell); });
      }
    });
  }

 private:
  [[nodiscard]] bool on_face(const Shape& shape, const Point& at) const {
    return std::ranges::any_of(sides_, [&](int side) {
      const int axis = side / 2;
      return !(whole_rim_ && box_.wrap[axis]) && at[axis] == (side % 2) * (shape.size[axis] - 1);
    });
  }

  [[nodiscard]] bool on_outline(const Adjacency& adjacency, const Trial& trial,
                                std::size_t cell) const {
    const Shape& shape = trial.shape();
    if (box_.is_lattice() && charge_.grid.absent.empty()) return false;
    int beside = 0;
    bool faces_gap = false;
    adjacency.for_each_contact(cell, [&](const Contact& contact) {
      if (trial.present(contact.cell)) {
        beside += contact.side < corners_ ? 1 : 0;
        return;
      }
      for (const int side : sides_) {
        const int axis = side / 2;
        const int here = shape.point(cell)[axis];
        int ahead = here + 2 * (side % 2) - 1;
        if (box_.wrap[axis]) ahead = floor_mod(ahead, shape.size[axis]);
        faces_gap |= ahead != here && ahead == shape.point(contact.cell)[axis];
      }
    });
    return box_.is_lattice() ? faces_gap : whole_rim_ && beside < corners_;
  }

  Charge charge_;
  std::vector<int> sides_;
  bool whole_rim_;
  int corners_;
  Grid box_;
  Members members_;
};

Check check_of(const Border& border, const Charge& charge) {
  return BorderCheck(border, charge);
}

Check check_of(const Count& rule, const Charge& charge) {
  return [&rule, charge, members = charge.members(rule.tiles),
          once = members_of(charge.catalogue.select_once(rule.tiles), charge.catalogue)](
             Trial& trial) {
    const std::vector<std::uint64_t>& uses = trial.uses();
    const std::uint64_t cells =
        trial.shape().cells() - std::ranges::count(trial.grid().absent, true);
    std::uint64_t covered = 0;
    std::uint64_t number = 0;
    for (Value value = 0; value < uses.size(); ++value) {
      covered += members[value] ? uses[value] : 0;
      number += once[value] ? uses[value] : 0;
    }
    if (number < rule.min.value_or(0) || number > rule.max.value_or(number)) {
      charge.report(trial, [&] { return fmt::format("there are {}", number); });
    }
    if (covered * billion < billionths(rule.min_share.value_or(0)) * cells ||
        covered * billion > billionths(rule.max_share.value_or(1)) * cells) {
      charge.report(trial,
                    [&] { return fmt::format("they cover {} of {} cells", covered, cells); });
    }
  };
}

// Searches from all of them at once. Where two searches meet, their starts are that far apart.
Check check_of(const Separation& rule, const Charge& charge) {
  return [&rule, charge, box = without_outline(charge.grid),
          once = members_of(charge.catalogue.select_once(rule.tiles), charge.catalogue)](
             Trial& trial) {
    struct Reached {
      std::uint32_t start = 0;
      std::int32_t steps = -1;
    };
    std::vector<Reached> reached(trial.shape().cells());
    std::vector<std::uint32_t> queue;
    for (std::uint32_t cell = 0; cell < reached.size(); ++cell) {
      if (!once[trial.value(cell)]) continue;
      reached[cell] = {cell, 0};
      queue.push_back(cell);
    }
    const Adjacency adjacency(box, trial.shape());
    std::vector<bool> blamed(reached.size());
    for (std::size_t next = 0; next < queue.size(); ++next) {
      checkpoint_at_turn(next);
      const Reached here = reached[queue[next]];
      if (2 * here.steps >= rule.distance) break;
      adjacency.for_each_contact(queue[next], [&](const Contact& contact) {
        Reached& there = reached[contact.cell];
        if (there.steps < 0) {
          there = {here.start, here.steps + 1};
          queue.push_back(static_cast<std::uint32_t>(contact.cell));
        }
        const int apart = here.steps + 1 + there.steps;
        const std::uint32_t later = std::max(here.start, there.start);
        if (there.start == here.start || apart >= rule.distance || blamed[later]) return;
        blamed[later] = true;
        charge.report(trial, [&] {
          return fmt::format("{} is within {} of {}", trial.describe(later), apart,
                             trial.describe(std::min(here.start, there.start)));
        });
      });
    }
  };
}

struct Line {
  std::size_t start = 0;
  std::int64_t length = 0;
  bool ring = false;
};

/// Calls `visit(line)` for each unbroken line of the members that leaves its cells by that side.
template <typename Visit>
void for_each_line(const Trial& trial, const Members& members, int side, Visit visit) {
  const std::size_t cells = trial.shape().cells();
  std::vector<std::size_t> next(cells, cells);
  std::vector<bool> follows(cells + 1);
  std::vector<bool> unseen(cells + 1);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    checkpoint_at_turn(cell);
    if (!members[trial.value(cell)]) continue;
    unseen[cell] = true;
    trial.adjacency().for_each_contact(cell, [&](const Contact& contact) {
      if (contact.side == side && members[trial.value(contact.cell)]) next[cell] = contact.cell;
    });
    follows[next[cell]] = true;
  }
  // Lines that have a start go first. What is left are rings.
  for (const bool ring : {false, true}) {
    for (std::size_t start = 0; start < cells; ++start) {
      if (!unseen[start] || follows[start] != ring) continue;
      Line line{start, 0, ring};
      for (std::size_t cell = start; unseen[cell]; cell = next[cell], ++line.length) {
        unseen[cell] = false;
      }
      visit(line);
    }
  }
}

Check check_of(const MaxRun& rule, const Charge& charge) {
  return [&rule, charge, members = charge.members(rule.tiles),
          side = line_side(charge.grid, rule.axis, charge.entry.place)](Trial& trial) {
    for_each_line(trial, members, side, [&](const Line& line) {
      const bool endless = line.ring && charge.grid.type != GridType::square;
      if (!endless && (line.ring ? 2 : 1) * line.length <= rule.length) return;
      charge.report(trial, [&] {
        return fmt::format("a {} of {} starts with {}", line.ring ? "ring" : "line", line.length,
                           trial.describe(line.start));
      });
    });
  };
}

/// An undecided cell is a violation already, and leaves open whether the whole map is sound.
Check once_decided(Check check) {
  return [check = std::move(check)](Trial& trial) {
    checkpoint();
    if (trial.decided()) check(trial);
  };
}

}  // namespace

Members members_of(const Values& values, const Catalogue& catalogue) {
  Members members(catalogue.size() + 1);
  for (const Value value : values) members[value] = true;
  return members;
}

void Charge::report(Trial& trial, const std::function<std::string()>& how) const {
  trial.violation([&] { return fmt::format("{} is broken: {}", constraint_text(entry), how()); });
}

Check constraint_check(const Charge& charge) {
  const auto& rule = charge.entry.rule;
  Check check = std::visit([&](const auto& kind) { return check_of(kind, charge); }, rule);
  if (std::holds_alternative<Pin>(rule) || std::holds_alternative<Border>(rule)) return check;
  return once_decided(std::move(check));
}

}  // namespace tilewright::verify

// The constraints on regions of joined cells, each judged by plain breadth-first search.
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "content/grid_lines.hpp"
#include "verify/adjacency.hpp"
#include "verify/steering_checks.hpp"

namespace tilewright::verify {
namespace {

/// Which values take part, and on which of their sides.
class Openings {
 public:
  Openings(const Ways& ways, const Charge& charge)
      : labels_(ways.through),
        pieces_(charge.catalogue.pieces()),
        members_(charge.members(ways.tiles)) {
    for (const std::string& label : labels_) {
      const auto shows = [&](const Socket& socket) {
        return std::ranges::count(socket, label) > 0;
      };
      bool known = false;
      for (Value value = 0; value < pieces_.size(); ++value) {
        if (std::ranges::none_of(pieces_[value].sockets, shows)) continue;
        known = true;
        if (ways.tiles.words.empty()) members_[value] = true;
      }
      if (!known) fail(charge.entry.place, "no socket has the label '{}'", label);
    }
  }

  [[nodiscard]] bool holds(Value value) const { return members_[value]; }

  [[nodiscard]] bool is_open(Value value, int side) const {
    if (!holds(value) || labels_.empty()) return holds(value);
    const Socket& socket = pieces_[value].sockets[side];
    return std::ranges::find_first_of(socket, labels_) != socket.end();
  }

 private:
  const std::vector<std::string>& labels_;
  const std::vector<Piece>& pieces_;
  Members members_;
};

class Explorer {
 public:
  Explorer(const Openings& openings, const Trial& trial)
      : openings_(openings), trial_(trial), steps_(trial.shape().cells(), -1) {}

  /// Calls `visit(contact)` for each neighbour toward which the cell is open.
  template <typename Visit>
  void for_each_exit(std::size_t cell, Visit visit) const {
    trial_.adjacency().for_each_contact(cell, [&](const Contact& contact) {
      if (openings_.is_open(trial_.value(cell), contact.side)) visit(contact);
    });
  }

  [[nodiscard]] bool is_joined(const Contact& exit) const {
    return openings_.is_open(trial_.value(exit.cell), exit.back);
  }

  /// The region of a cell that no search has reached, that cell first.
  std::span<const std::uint32_t> explore(std::size_t start) {
    region_.assign(1, static_cast<std::uint32_t>(start));
    steps_[start] = 0;
    for (std::size_t next = 0; next < region_.size(); ++next) {
      checkpoint(4);
      const std::uint32_t cell = region_[next];
      for_each_exit(cell, [&](const Contact& exit) {
        if (steps_[exit.cell] >= 0 || !is_joined(exit)) return;
        steps_[exit.cell] = steps_[cell] + 1;
        region_.push_back(static_cast<std::uint32_t>(exit.cell));
      });
    }
    return region_;
  }

  template <typename Visit>
  void for_each_region(Visit visit) {
    for (std::size_t cell = 0; cell < steps_.size(); ++cell) {
      checkpoint_at_turn(cell);
      if (steps_[cell] < 0 && openings_.holds(trial_.value(cell))) visit(explore(cell));
    }
  }

  /// From the start of the search that reached it, or -1.
  [[nodiscard]] int steps(std::size_t cell) const { return steps_[cell]; }

 private:
  const Openings& openings_;
  const Trial& trial_;
  std::vector<std::int32_t> steps_;
  std::vector<std::uint32_t> region_;
};

}  // namespace

Check check_of(const Connected& rule, const Charge& charge) {
  return [charge, openings = Openings(rule.ways, charge)](Trial& trial) {
    std::optional<std::size_t> first;
    Explorer(openings, trial).for_each_region([&](std::span<const std::uint32_t> region) {
      if (!first) {
        first = region[0];
        return;
      }
      charge.report(trial, [&] {
        return fmt::format("{} is cut off from {}", trial.describe(region[0]),
                           trial.describe(*first));
      });
    });
  };
}

Check check_of(const Route& rule, const Charge& charge) {
  return [&rule, charge, openings = Openings(rule.ways, charge)](Trial& trial) {
    const std::optional<std::size_t> from = cell_at(rule.from, trial.shape());
    const std::optional<std::size_t> to = cell_at(rule.to, trial.shape());
    if (!from || !to) {
      charge.report(trial,
                    [&] { return "it ends outside the " + trial.shape().text() + " result"; });
      return;
    }
    Explorer explorer(openings, trial);
    if (openings.holds(trial.value(*from))) explorer.explore(*from);
    const int steps = explorer.steps(*to);
    if (steps >= rule.min_steps) return;
    charge.report(trial, [&] {
      return steps < 0 ? "there is no way" : fmt::format("the shortest way takes {}", steps);
    });
  };
}

// A region is a tree just if it has fewer joins than cells. Each join is met from both its ends.
Check check_of(const NoLoops& rule, const Charge& charge) {
  return [charge, openings = Openings(rule.ways, charge)](Trial& trial) {
    Explorer explorer(openings, trial);
    explorer.for_each_region([&](std::span<const std::uint32_t> region) {
      std::size_t ends = 0;
      for (const std::uint32_t cell : region) {
        explorer.for_each_exit(
            cell, [&](const Contact& exit) { ends += explorer.is_joined(exit) ? 1 : 0; });
      }
      if (ends / 2 < region.size()) return;
      charge.report(trial,
                    [&] { return "there is one in the region of " + trial.describe(region[0]); });
    });
  };
}

Check check_of(const Touches& rule, const Charge& charge) {
  return [charge, openings = Openings(rule.ways, charge),
          targets = charge.members(rule.targets)](Trial& trial) {
    Explorer explorer(openings, trial);
    explorer.for_each_region([&](std::span<const std::uint32_t> region) {
      bool touches = false;
      for (const std::uint32_t cell : region) {
        touches |= targets[trial.value(cell)];
        explorer.for_each_exit(
            cell, [&](const Contact& exit) { touches |= targets[trial.value(exit.cell)]; });
      }
      if (touches) return;
      charge.report(trial, [&] {
        return fmt::format("the region of {} does not", trial.describe(region[0]));
      });
    });
  };
}

}  // namespace tilewright::verify

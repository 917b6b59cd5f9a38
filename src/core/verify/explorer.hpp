// Finds the regions of joined cells in a result, by plain breadth-first search.
#pragma once

#include "base/fail.hpp"
#include "verify/checks.hpp"

namespace tilewright::verify {

/// Which values take part, and on which of their sides.
class Openings {
 public:
  Openings(const Ways& ways, const CheckedConstraint& constraint)
      : labels_(ways.through),
        variants_(constraint.lexicon.variants()),
        members_(constraint.members(ways.tiles)) {
    for (const std::string& label : labels_) {
      const auto shows = [&](const Socket& socket) {
        return std::ranges::count(socket, label) > 0;
      };
      bool known = false;
      for (Value value = 0; value < variants_.size(); ++value) {
        if (std::ranges::none_of(variants_[value].sockets, shows)) continue;
        known = true;
        if (ways.tiles.words.empty()) members_[value] = true;
      }
      if (!known) fail(constraint.entry.place, "no socket has the label '{}'", label);
    }
  }

  [[nodiscard]] bool holds(Value value) const { return members_[value]; }

  [[nodiscard]] bool is_open(Value value, int side) const {
    if (!holds(value) || labels_.empty()) return holds(value);
    const Socket& socket = variants_[value].sockets[side];
    return std::ranges::find_first_of(socket, labels_) != socket.end();
  }

 private:
  const std::vector<std::string>& labels_;
  const std::vector<CheckedVariant>& variants_;
  Members members_;
};

class Explorer {
 public:
  Explorer(const Openings& openings, const CheckedMap& result)
      : openings_(openings), result_(result), steps_(result.shape.cells(), -1) {}

  /// Calls `visit(contact)` for each neighbour toward which the cell is open.
  template <typename Visit>
  void for_each_exit(std::size_t cell, Visit visit) const {
    result_.adjacency.for_each_contact(cell, [&](const Contact& contact) {
      if (openings_.is_open(result_.value(cell), contact.side)) visit(contact);
    });
  }

  [[nodiscard]] bool is_joined(const Contact& exit) const {
    return openings_.is_open(result_.value(exit.cell), exit.back);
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
      if (steps_[cell] < 0 && openings_.holds(result_.value(cell))) visit(explore(cell));
    }
  }

  /// From the start of the search that reached it, or -1.
  [[nodiscard]] int steps(std::size_t cell) const { return steps_[cell]; }

 private:
  const Openings& openings_;
  const CheckedMap& result_;
  std::vector<std::int32_t> steps_;
  std::vector<std::uint32_t> region_;
};

}  // namespace tilewright::verify

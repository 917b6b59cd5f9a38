// Finds the regions of joined cells in a result, by plain breadth-first search.
#pragma once

#include "base/fail.hpp"
#include "verify/checks.hpp"

namespace tilewright::verify {

/// Which values take part, and on which of their sides.
class Openings {
 public:
  Openings(const Ways& ways, const CheckedConstraint& constraint);

  [[nodiscard]] const Members& members() const { return members_; }
  [[nodiscard]] bool holds(Value value) const { return members_[value]; }
  /// Makes it take part, on the sides that the ways leave open.
  void admit(Value value) { members_[value] = true; }

  [[nodiscard]] bool is_open(Value value, int side) const {
    return holds(value) && (shut_.empty() || !shut_[value * sides_ + side]);
  }

 private:
  void keep_to_labels(const Ways& ways, const CheckedConstraint& constraint);
  void close(const ClosedSides& closed, const Lexicon& lexicon, const std::string& place);

  Members members_;
  std::size_t sides_;
  /// By value and side. It is empty if none is.
  std::vector<bool> shut_;
};

class Explorer {
 public:
  Explorer(const Openings& openings, const CheckedMap& result)
      : openings_(openings), result_(result), seen_(result.shape.cells()) {}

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
    seen_[start] = true;
    for (std::size_t next = 0; next < region_.size(); ++next) {
      checkpoint(4);
      const std::uint32_t cell = region_[next];
      for_each_exit(cell, [&](const Contact& exit) {
        if (seen_[exit.cell] || !is_joined(exit)) return;
        seen_[exit.cell] = true;
        region_.push_back(static_cast<std::uint32_t>(exit.cell));
      });
    }
    return region_;
  }

  template <typename Visit>
  void for_each_region(Visit visit) {
    for (std::size_t cell = 0; cell < seen_.size(); ++cell) {
      checkpoint_at_turn(cell);
      if (!seen_[cell] && openings_.holds(result_.value(cell))) visit(explore(cell));
    }
  }

 private:
  const Openings& openings_;
  const CheckedMap& result_;
  std::vector<bool> seen_;
  std::vector<std::uint32_t> region_;
};

}  // namespace tilewright::verify

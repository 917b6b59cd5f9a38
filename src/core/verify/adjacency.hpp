// Which cells of a result touch, worked out afresh from the grid.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "content/grid.hpp"

namespace tilewright::verify {

/// A neighbour, this cell's side toward it and its side back, as CellShape numbers them.
struct Contact {
  std::size_t cell = 0;
  int side = 0;
  int back = 0;
};

/// Pairs of cells that meet in the same way: `first + i * step` and `second + i * step`.
struct ContactRun {
  std::size_t first = 0;
  std::size_t second = 0;
  std::size_t length = 1;
  std::size_t step = 1;
  int side = 0;
  int back = 0;
};

/// A small number for each way in which two cells can meet. No side meets two that are 8 apart.
constexpr std::size_t meeting_number(int side, int back) {
  return 8 * side + back % 8;
}

/// For one thread at a time.
class Adjacency {
 public:
  /// A lattice may have another `shape` than the grid's own. The grid must outlive this.
  Adjacency(const Grid& grid, const Shape& shape);

  /// Calls `visit(contact)` for each neighbour of a cell. Absent cells have none, and are none.
  template <typename Visit>
  void for_each_contact(std::size_t cell, Visit visit) const {
    if (absent(cell)) return;
    const Point at = shape_.point(cell);
    for (const Way& way : ways_[kind_of(at)]) {
      const std::optional<std::size_t> beside = reach(at, way.offset);
      if (beside && !absent(*beside)) visit(Contact{*beside, way.side, way.back});
    }
    if (grid_.is_lattice()) return;
    if (first_listed_.empty()) list_edges();
    const std::size_t face = cell % shape_.stride(2);
    for (std::size_t i = first_listed_[face]; i < first_listed_[face + 1]; ++i) {
      Contact contact = listed_[i];
      contact.cell += cell - face;
      if (!absent(contact.cell)) visit(contact);
    }
  }

  /// Calls `visit(side, offset, is_inside)` for each step from a cell that finds no neighbour.
  /// `is_inside` if it finds an absent cell. The sides round a face of a mesh are no steps.
  template <typename Visit>
  void for_each_exit(const Point& at, Visit visit) const {
    for (const Way& way : ways_[kind_of(at)]) {
      const std::optional<std::size_t> beside = reach(at, way.offset);
      if (!beside || absent(*beside)) visit(way.side, way.offset, beside.has_value());
    }
  }

  /// Each `side` and `back` that a run may have on this grid, at any size.
  static std::vector<std::pair<int, int>> meetings(const Grid& grid);

  /// Visits each pair of neighbours once, absent or not.
  void for_each_run(const std::function<void(const ContactRun&)>& visit) const;

 private:
  struct Way {
    Point offset{};
    int side = 0;
    int back = 0;
    bool forward = false;  ///< true at just one end of each pair
  };

  void add_staggered_ways();
  void add_axis(int axis, int negative, int positive);
  void list_edges() const;
  void visit_row(const Point& start, std::size_t step, const Way& way,
                 const std::function<void(const ContactRun&)>& visit) const;

  [[nodiscard]] bool absent(std::size_t cell) const {
    return !grid_.absent.empty() && grid_.absent[cell];
  }
  /// 1 for a shifted hexagon or diamond and for a triangle that points down, else 0.
  [[nodiscard]] int kind_of(const Point& at) const;
  [[nodiscard]] std::optional<std::size_t> reach(Point at, const Point& offset) const;

  const Grid& grid_;
  Shape shape_;
  std::array<std::vector<Way>, 2> ways_;  ///< by kind of cell
  /// Both ends of the grid's edges, sorted by cell once a contact is asked for.
  mutable std::vector<Contact> listed_;
  mutable std::vector<std::uint32_t> first_listed_;
};

}  // namespace tilewright::verify

// A network as two graphs: the links that may come to be, and those that surely will.
#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "constraints/layout.hpp"

namespace tilewright::constraints {

/// A bit for each way in which a position can be open. Bit 0 is being in the network at all, and
/// stands for every side that all of the network's values have open.
using Sides = std::uint32_t;
inline constexpr Sides in_network = 1;

/// A network laid over an output.
class Web {
 public:
  /// Throws an InputError if its sides are open in more ways than Sides has bits.
  Web(std::shared_ptr<const Output> output, const Network& network);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] std::size_t positions() const { return layout_.positions(); }
  [[nodiscard]] const Bitset& values() const { return values_; }
  [[nodiscard]] bool whole_cells() const { return holders_.size() == 1; }
  [[nodiscard]] Sides side(std::uint32_t relation) const { return side_of_[relation]; }
  /// Of the first of some sides.
  [[nodiscard]] const Holders& holders(Sides sides) const {
    return holders_[std::countr_zero(sides)];
  }
  /// For each bit of Sides.
  [[nodiscard]] std::span<const Holders> holders() const { return holders_; }
  [[nodiscard]] const Holders& members() const { return holders_.front(); }
  [[nodiscard]] Sides sides_of(Tile tile, std::size_t offset) const;

 private:
  Layout layout_;
  Bitset values_;
  std::vector<Holders> holders_;
  std::vector<Sides> side_of_;
};

/// Some of a web's positions and links.
class Subgraph {
 public:
  explicit Subgraph(const Web& web) : web_(&web), sides_(web.positions()) {}

  [[nodiscard]] const Web& web() const { return *web_; }
  [[nodiscard]] std::size_t positions() const { return sides_.size(); }
  [[nodiscard]] bool contains(Position at) const { return sides_[at] != 0; }
  [[nodiscard]] Sides sides(Position at) const { return sides_[at]; }
  void set(Position at, Sides sides) { sides_[at] = sides; }

  /// Calls `visit(neighbour, side)` for each link that a position would have, were `open` its
  /// sides.
  template <typename Visit>
  void for_each_link(Position at, Sides open, Visit visit) const {
    for_each_neighbour(web_->layout().stencils(), at, [&](Position to, std::uint32_t relation) {
      const Sides side = web_->side(relation);
      if ((open & side) != 0 && (sides_[to] & web_->side(relation ^ 1)) != 0) visit(to, side);
    });
  }

  /// Calls `visit(neighbour)` for each link that it has.
  template <typename Visit>
  void for_each_link(Position at, Visit visit) const {
    for_each_link(at, sides_[at], [&](Position to, Sides) { visit(to); });
  }

 private:
  const Web* web_;
  std::vector<Sides> sides_;
};

/// What the wave says of a web.
class Survey {
 public:
  explicit Survey(const Web& web) : may_(web), sure_(web) {}

  [[nodiscard]] const Subgraph& may() const { return may_; }
  [[nodiscard]] const Subgraph& sure() const { return sure_; }

  /// Reads the cells, and returns the positions that changed in either graph. Valid until the next
  /// call.
  std::span<const Position> update(Wave& wave, std::span<const Cell> cells);

 private:
  Subgraph may_;
  Subgraph sure_;
  std::vector<Position> changed_;
};

}  // namespace tilewright::constraints

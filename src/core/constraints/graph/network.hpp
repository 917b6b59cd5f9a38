// A network as two graphs: the links that may come to be, and those that surely will.
#pragma once

#include "base/fail.hpp"
#include "constraints/shared/output.hpp"

namespace tilewright::constraints {

/// A bit for each way in which a position can be open. Bit 0 is being in the network at all, and
/// stands for every side that all of the network's values have open.
using Sides = std::uint32_t;
inline constexpr Sides in_network = 1;
/// What a square cell has, for pacing checkpoints.
inline constexpr std::size_t usual_links = 4;

/// Positions that join up into regions: those that hold one of some values.
class Network {
 public:
  /// `open` has for each relation the values that are open on that side, or is empty if all are.
  /// Two neighbours join where each is open toward the other. Throws an InputError if the sides are
  /// open in more ways than Sides has bits.
  Network(const std::shared_ptr<const Output>& output, const Bitset& values,
          const std::vector<Bitset>& open)
      : output_(output.get()), sets_{ValueSet(output, values)} {
    constexpr std::size_t most_bits = std::numeric_limits<Sides>::digits;
    for (Bitset side : open) {
      side &= values;
      const std::size_t bit = std::ranges::find(sets_, side, &ValueSet::values) - sets_.begin();
      if (bit == most_bits) {
        fail("", "a network's tiles may be open in at most {} different ways", most_bits - 1);
      }
      if (bit == sets_.size()) sets_.emplace_back(output, side);
      side_of_.push_back(Sides{1} << bit);
    }
    for (const Port& port : output->stencils().ports) {
      if (port.relation == Topology::Stencils::end || (port.relation | 1) < side_of_.size())
        continue;
      side_of_.resize((port.relation | 1) + 1, in_network);
    }
  }

  [[nodiscard]] const Output& output() const { return *output_; }
  /// Whether every side of every value is open.
  [[nodiscard]] bool whole_cells() const { return sets_.size() == 1; }
  [[nodiscard]] Sides side(std::uint32_t relation) const { return side_of_[relation]; }
  /// For each bit of Sides, the values that have it.
  [[nodiscard]] std::span<const ValueSet> sets() const { return sets_; }
  [[nodiscard]] const ValueSet& members() const { return sets_.front(); }
  /// The values that have the first of some sides.
  [[nodiscard]] const ValueSet& open_on(Sides sides) const {
    return sets_[std::countr_zero(sides)];
  }
  /// The values that are open toward the far end of a relation.
  [[nodiscard]] const ValueSet& open_toward(std::uint32_t relation) const {
    return open_on(side(relation));
  }
  /// Whether a position with these sides joins one with those, at the far end of the relation.
  [[nodiscard]] bool joins(Sides here, std::uint32_t relation, Sides there) const {
    return (here & side(relation)) != 0 && (there & side(relation ^ 1)) != 0;
  }
  [[nodiscard]] Sides sides_of(Tile tile, std::size_t offset) const {
    Sides sides = 0;
    for (std::size_t bit = 0; bit < sets_.size(); ++bit) {
      if (has(sets_[bit].at_offset(offset), tile)) sides |= Sides{1} << bit;
    }
    return sides;
  }
  /// In a finished map, which has a tile for each cell.
  [[nodiscard]] Sides sides_in(std::span<const Tile> tiles, Position at) const {
    const auto [cell, offset] = output_->site(at);
    return output_->present(at) ? sides_of(tiles[cell], offset) : 0;
  }

 private:
  const Output* output_;
  std::vector<ValueSet> sets_;
  std::vector<Sides> side_of_;
};

/// Some of a network's positions and links.
class Subgraph {
 public:
  explicit Subgraph(const Network& network)
      : network_(&network), sides_(network.output().positions()) {}

  [[nodiscard]] const Network& network() const { return *network_; }
  [[nodiscard]] std::size_t positions() const { return sides_.size(); }
  [[nodiscard]] bool contains(Position at) const { return sides_[at] != 0; }
  [[nodiscard]] Sides sides(Position at) const { return sides_[at]; }
  void set(Position at, Sides sides) { sides_[at] = sides; }

  /// Calls `visit(neighbour, side)` for each link that a position would have with these sides.
  void for_each_link(Position at, Sides open, auto visit) const {
    for_each_neighbour(network_->output().stencils(), at, [&](Position to, std::uint32_t relation) {
      const Sides side = network_->side(relation);
      if ((open & side) != 0 && (sides_[to] & network_->side(relation ^ 1)) != 0) visit(to, side);
    });
  }

  /// Calls `visit(neighbour)` for each link that it has.
  void for_each_link(Position at, auto visit) const {
    for_each_link(at, sides_[at], [&](Position to, Sides) { visit(to); });
  }

 private:
  const Network* network_;
  std::vector<Sides> sides_;
};

/// The graph that has a side at a position where `is_open(values with that side, position)`.
Subgraph graph_where(const Network& network, const auto& is_open) {
  Subgraph graph(network);
  for (Position at = 0; at < graph.positions(); ++at) {
    checkpoint_at_turn(at);
    Sides sides = 0;
    for (Sides bit = 1; const ValueSet& set : network.sets()) {
      if (network.output().present(at) && is_open(set, at)) sides |= bit;
      bit <<= 1;
    }
    graph.set(at, (sides & in_network) != 0 ? sides : 0);
  }
  return graph;
}

/// The most and the least that a network can still come to be.
class NetworkBounds {
 public:
  explicit NetworkBounds(const Network& network) : possible_(network), sure_(network) {}

  [[nodiscard]] const Network& network() const { return possible_.network(); }
  [[nodiscard]] const Subgraph& possible() const { return possible_; }
  [[nodiscard]] const Subgraph& sure() const { return sure_; }
  [[nodiscard]] Sides undecided(Position at) const {
    return possible_.sides(at) & ~sure_.sides(at);
  }
  /// The numbers of positions that surely are in the network, and that may or may not be.
  [[nodiscard]] std::int64_t sure_count() const { return sure_count_; }
  [[nodiscard]] std::int64_t undecided_count() const { return possible_count_ - sure_count_; }

  /// Reads the cells, and returns the positions that changed in either graph. Valid until the next
  /// call.
  std::span<const Position> update(Wave& wave, std::span<const Cell> cells) {
    changed_.clear();
    network().output().for_each_position(cells, [&](Position at) {
      Sides possible = 0;
      Sides sure = 0;
      for (Sides bit = 1; const ValueSet& set : network().sets()) {
        const Holds holds = set.holds(wave, at);
        if (holds != Holds::never) possible |= bit;
        if (holds == Holds::surely) sure |= bit;
        bit <<= 1;
      }
      if (possible == possible_.sides(at) && sure == sure_.sides(at)) return;
      possible_count_ += int{possible != 0} - int{possible_.contains(at)};
      sure_count_ += int{sure != 0} - int{sure_.contains(at)};
      possible_.set(at, possible);
      sure_.set(at, sure);
      changed_.push_back(at);
    });
    wave.add_work(cells.size() / visits_per_work);
    return changed_;
  }

 private:
  Subgraph possible_;
  Subgraph sure_;
  std::int64_t possible_count_ = 0;
  std::int64_t sure_count_ = 0;
  std::vector<Position> changed_;
};

}  // namespace tilewright::constraints

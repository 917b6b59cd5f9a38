// The map as the user sees it. Constraints speak of its positions and values, never of patterns.
#pragma once

#include "base/groups.hpp"
#include "solver/constraint.hpp"
#include "tilewright/constraints.hpp"

namespace tilewright::constraints {

/// A cell of the output. The overlapping model may have more of these than cells in the wave.
using Position = Cell;
/// What a position holds: a tile's variant, or a value of the samples.
using Value = std::int32_t;

/// A constraint visits about this many positions in the time that a cell takes to propagate.
inline constexpr std::uint64_t visits_per_work = 4;
/// Copying a position, with no look at its neighbours, is four times as quick as a visit.
inline constexpr std::uint64_t copies_per_work = 4 * visits_per_work;

/// The plain data that an Output is made from.
struct OutputSpec {
  /// A position, as a cell of the wave and an index into that cell's pattern.
  struct Site {
    Cell cell = 0;
    std::uint32_t offset = 0;
  };

  Shape shape;
  /// Of the positions. Absent ones have neighbours too.
  Topology topology;
  /// For each position, or empty if each is the cell of the same number, at offset 0.
  std::vector<Site> sites;
  /// For each position, or empty if none is. An absent position holds no value at all.
  std::vector<bool> absent;
  /// It is a block of a world, with a fixed rim.
  bool is_block = false;

  std::size_t values = 0;
  /// The number of values in a pattern: 1 in the tiled model.
  std::size_t window = 1;
  /// `window` values for each of the solver's tiles.
  std::vector<Value> patterns;
  Shape window_shape;

  [[nodiscard]] std::size_t positions() const { return topology.cells(); }
  [[nodiscard]] std::size_t tiles() const { return patterns.size() / window; }
  [[nodiscard]] bool present(Position at) const { return absent.empty() || !absent[at]; }
  [[nodiscard]] Site site(Position at) const { return sites.empty() ? Site{at, 0} : sites[at]; }
  [[nodiscard]] Cell cell(Position at) const { return site(at).cell; }
  [[nodiscard]] Value value(std::size_t tile, std::size_t offset) const {
    return patterns[tile * window + offset];
  }
  /// In a finished map, which has a tile for each cell.
  [[nodiscard]] Value value_in(std::span<const Tile> tiles, Position at) const {
    const auto [cell, offset] = site(at);
    return value(tiles[cell], offset);
  }
};

/// Adds the neighbours, and the way back from cells to positions. All constraints share one.
class Output : public OutputSpec {
 public:
  explicit Output(OutputSpec spec) : OutputSpec(std::move(spec)), stencils_(topology.stencils()) {
    if (sites.empty()) return;
    std::vector<Position> inside;
    for (Position at = 0; at < sites.size(); ++at) {
      if (present(at)) inside.push_back(at);
    }
    // The wave has no more cells than the output has positions.
    by_cell_ = {inside, positions(), [&](std::size_t i) { return cell(inside[i]); }};
  }

  [[nodiscard]] const Topology::Stencils& stencils() const { return stencils_; }

  /// Calls `visit(position)` for each that is present and is read from one of the cells.
  template <typename Visit>
  void for_each_position(std::span<const Cell> cells, Visit visit) const {
    for (std::size_t turn = 0; const Cell cell : cells) {
      checkpoint_at_turn(turn++);
      if (sites.empty()) {
        if (present(cell)) visit(cell);
      } else {
        for (const Position at : by_cell_[cell]) visit(at);
      }
    }
  }

 private:
  Topology::Stencils stencils_;
  Groups by_cell_;  ///< the positions that are present, where there are sites
};

/// Some values, and the tiles that put one of them at a position. That position must be present.
class ValueSet {
 public:
  ValueSet(std::shared_ptr<const Output> output, Bitset values)
      : output_(std::move(output)),
        values_(std::move(values)),
        inside_(output_->window, Bitset(output_->tiles())),
        outside_(inside_) {
    checkpoint(output_->patterns.size());
    for (std::size_t tile = 0, tiles = output_->tiles(); tile < tiles; ++tile) {
      for (std::size_t offset = 0; offset < output_->window; ++offset) {
        const bool inside = has(values_, output_->value(tile, offset));
        (inside ? inside_ : outside_)[offset].insert(tile);
        if (!inside) continue;
        if (words_ == 0) first_word_ = words_for(tile + 1) - 1;
        words_ = words_for(tile + 1) - first_word_;
      }
    }
  }

  [[nodiscard]] const Output& output() const { return *output_; }
  [[nodiscard]] const Bitset& values() const { return values_; }
  /// The tiles whose patterns have one of the values at this offset.
  [[nodiscard]] Bits at_offset(std::size_t offset) const { return inside_[offset]; }

  /// Every propagator calls this for each changed cell, and g++ would not inline it.
  [[nodiscard, gnu::always_inline]] Holds holds(const Wave& wave, Position at) const {
    const auto [cell, offset] = output_->site(at);
    const Bits domain = wave.domain(cell);
    const Bits inside = Bits(inside_[offset]).subspan(first_word_, words_);
    if (!intersects(inside, domain.subspan(first_word_, words_))) return Holds::never;
    const Bits outside = outside_[offset];
    for (std::size_t word = first_word_; word < domain.size(); ++word) {
      if ((domain[word] & outside[word]) != 0) return Holds::maybe;
    }
    return intersects(domain.first(first_word_), outside) ? Holds::maybe : Holds::surely;
  }

  /// The same in a finished map, which has a tile for each cell.
  [[nodiscard]] bool holds(std::span<const Tile> tiles, Position at) const {
    const auto [cell, offset] = output_->site(at);
    return has(inside_[offset], tiles[cell]);
  }

  /// The choice that the position holds one, or that it does not. Both must be possible.
  [[nodiscard]] Lead lead_to(Position at) const {
    const auto [cell, offset] = output_->site(at);
    return {cell, inside_[offset], outside_[offset]};
  }
  [[nodiscard]] Lead lead_away(Position at) const {
    const Lead toward = lead_to(at);
    return {toward.cell, toward.rest, toward.tiles};
  }
  /// These may empty a cell, which is then a conflict until it is undone or repaired.
  void require(Wave& wave, Position at) const { wave.keep(output_->cell(at), lead_to(at).tiles); }
  void forbid(Wave& wave, Position at) const { wave.keep(output_->cell(at), lead_to(at).rest); }

 private:
  std::shared_ptr<const Output> output_;
  Bitset values_;
  std::vector<Bitset> inside_;  ///< by offset
  std::vector<Bitset> outside_;
  /// The words of a domain in which `inside_` has tiles: often one of many.
  std::size_t first_word_ = 0;
  std::size_t words_ = 0;
};

}  // namespace tilewright::constraints

// Reading and narrowing the wave in the user's terms: positions and values.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/checkpoint.hpp"
#include "constraints/output.hpp"
#include "constraints/tilt.hpp"
#include "solver/constraint.hpp"

namespace tilewright::constraints {

/// A constraint visits about this many positions in the time that a cell takes to propagate.
inline constexpr std::uint64_t visits_per_work = 4;

/// An output, with its neighbours and the way back from cells to positions.
class Layout {
 public:
  explicit Layout(std::shared_ptr<const Output> output);

  [[nodiscard]] const Output& output() const { return *output_; }
  [[nodiscard]] std::size_t positions() const { return output_->positions(); }
  [[nodiscard]] const Topology::Stencils& stencils() const { return stencils_; }
  [[nodiscard]] Cell cell(Position at) const { return output_->site(at).cell; }

  /// Calls `visit(position)` for each that is present and is read from one of the cells.
  template <typename Visit>
  void for_each_position(std::span<const Cell> cells, Visit visit) const {
    for (std::size_t turn = 0; const Cell cell : cells) {
      checkpoint_at_turn(turn++);
      if (output_->sites.empty()) {
        if (output_->present(cell)) visit(cell);
      } else if (cell + 1 < first_.size()) {
        for (std::uint32_t i = first_[cell]; i < first_[cell + 1]; ++i) visit(by_cell_[i]);
      }
    }
  }

 private:
  std::shared_ptr<const Output> output_;
  Topology::Stencils stencils_;
  /// Where the output has sites, the positions of cell c are by_cell_[first_[c]] onward.
  std::vector<std::uint32_t> first_;
  std::vector<Position> by_cell_;
};

/// Whether a position holds one of some values.
enum class Holds : std::uint8_t { never, maybe, surely };

/// The tiles that put one of some values at a position, which must be present.
class Holders {
 public:
  /// The output must outlive this.
  Holders(const Output& output, Bits values);

  [[nodiscard]] Bits at_offset(std::size_t offset) const { return inside_[offset]; }

  /// By the tiles' weights alone.
  [[nodiscard]] Log odds(std::span<const std::uint32_t> weights) const;

  [[nodiscard]] Holds read(const Wave& wave, Position at) const {
    const Output::Site site = output_->site(at);
    const Bits domain = wave.domain(site.cell);
    const Bits inside = Bits(inside_[site.offset]).subspan(first_word_, words_);
    if (!intersects(inside, domain.subspan(first_word_, words_))) return Holds::never;
    const Bits outside = outside_[site.offset];
    for (std::size_t word = first_word_; word < domain.size(); ++word) {
      if ((domain[word] & outside[word]) != 0) return Holds::maybe;
    }
    return intersects(domain.first(first_word_), outside) ? Holds::maybe : Holds::surely;
  }

  /// These may empty a cell, which is then a conflict until it is undone or repaired.
  void require(Wave& wave, Position at) const;
  void forbid(Wave& wave, Position at) const;
  /// The choice that the position holds one, or that it does not. Both must be possible.
  [[nodiscard]] Lead lead_to(Position at) const;
  [[nodiscard]] Lead lead_away(Position at) const;

 private:
  const Output* output_;
  std::vector<Bitset> inside_;  ///< for each offset
  std::vector<Bitset> outside_;
  /// The words of a domain in which `inside_` has tiles: often one of many.
  std::size_t first_word_ = 0;
  std::size_t words_ = 0;
};

}  // namespace tilewright::constraints

// Where each decided cell of a wave was copied from.
#pragma once

#include "solver/likeness/exemplar.hpp"
#include "solver/wave.hpp"

namespace tilewright {

/// It has a margin as wide as a neighbourhood reaches, so that no look needs a test. Where the
/// lattice wraps, the margin repeats the far side. Elsewhere it holds the context of the problem.
class OriginMap {
 public:
  /// A cell or a part of the margin. A step from one to another is an addition.
  using Spot = std::uint32_t;

  explicit OriginMap(const Wave& wave);

  /// Starts afresh from the wave as it is, which must be propagated.
  void reset();
  /// Takes note of a cell that may have changed. Returns its origin before and after.
  std::pair<Origin, Origin> update(Cell cell);
  /// The origin that an undecided cell will have, if it comes to hold that place's tile.
  void propose(Spot spot, Origin origin) { origins_[spots_[cells_[spot]]] = origin; }

  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] Spot spot(Cell cell) const { return spots_[cell]; }
  /// Whether it shows an undecided cell.
  [[nodiscard]] bool is_open(Spot spot) const {
    return marks_[spot] == no_mark && cells_[spot] != outside;
  }
  /// Nothing for a spot that shows no cell.
  [[nodiscard]] std::optional<Cell> cell_at(Spot spot) const {
    return cells_[spot] == outside ? std::nullopt : std::optional(cells_[spot]);
  }
  /// Of a spot that is open.
  [[nodiscard]] Cell cell(Spot spot) const { return cells_[spot]; }
  /// no_mark where nothing is decided.
  [[nodiscard]] const Mark* marks(Spot spot) const { return &marks_[spot]; }
  [[nodiscard]] Origin origin(Spot spot) const {
    return marks_[spot] == no_mark ? no_origin : origins_[spot];
  }

 private:
  /// In place of the cell, for a spot that shows none or an absent one.
  static constexpr Cell outside = std::numeric_limits<Cell>::max();

  void set(Spot spot, Mark mark, Origin origin);
  [[nodiscard]] Origin trace(Cell cell, Tile tile) const;

  const Wave& wave_;
  const Exemplar& exemplar_;
  const Lattice& lattice_;
  Frame frame_;
  std::vector<Spot> spots_;  ///< for each cell
  // For each spot.
  std::vector<Cell> cells_;
  std::vector<Spot> next_copy_;  ///< a ring of the spots that show one cell; empty if none wraps
  std::vector<Mark> marks_;
  std::vector<Origin> origins_;
};

/// What each part of the guide reads.
class GuidePart {
 public:
  GuidePart(Wave& wave, OriginMap& map) : wave_(wave), map_(map) {}

 protected:
  Wave& wave_;
  OriginMap& map_;
  const Likeness& likeness_ = wave_.problem().likeness;
  const Exemplar& exemplar_ = *likeness_.exemplar;
  const Neighbourhood& neighbourhood_ = Neighbourhood::in(map_.frame().shape.dims);
};

}  // namespace tilewright

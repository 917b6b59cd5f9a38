// Chooses tiles by copying from an exemplar, after coherent texture synthesis (Ashikhmin, 2001;
// Tong and others, 2002). Each decided cell remembers the place that it came from. For the next
// cell, the places that continue its neighbours' compete with others that look like its
// surroundings, and a patch round the winner is laid as one choice. The wave still rules on what
// may stand where.
#pragma once

#include "solver/likeness/refiner.hpp"
#include "solver/likeness/scorer.hpp"

namespace tilewright {

class Guide {
 public:
  /// The wave's problem has an exemplar.
  explicit Guide(Wave& wave);

  /// Starts afresh from the wave as it is, which must be propagated.
  void begin();
  void update(std::span<const Cell> changed);

  /// An undecided cell at the edge of a structure. Finishing those first keeps others out of their
  /// way.
  std::optional<Cell> loose_end();
  /// Tiles for the cell, which comes first, and perhaps for others. If there are none, the cell is
  /// better drawn by its weights. Valid until the next call.
  std::span<const PatchCell> choose(const ChoiceRequest& request, Random& random);
  /// The last patch did not fit, so its cell is next, on its own.
  void withdraw();

  [[nodiscard]] Refiner& refiner() { return refiner_; }
  [[nodiscard]] Origin origin(Cell cell) const { return map_.origin(map_.spot(cell)); }

 private:
  /// A decided patch of 3x3 cells near the one at hand, and the places that look like it.
  struct Anchor {
    std::span<const Origin> places;
    int offset = 0;
  };

  Usage& usage_of(Cell cell);
  void note_loose_ends(Cell cell, Tile tile);
  [[nodiscard]] PatchLimits room_round(const Point& at) const;
  [[nodiscard]] bool is_in_begun_room(Cell cell, const Point& at) const;
  std::span<const PatchCell> draw(const ChoiceRequest& request, const Usage* usage, Random& random);
  void offer_continuations(Cell cell, Random& random);
  void find_anchors(Cell cell, const Point& at);
  int offer_similar_places(int most, Random& random);
  void offer_random_places(const ChoiceRequest& request, const Point& at, int count,
                           Random& random);

  Wave& wave_;
  const Likeness& likeness_ = wave_.problem().likeness;
  const Exemplar& exemplar_ = *likeness_.exemplar;
  const Shape& shape_ = wave_.problem().topology.lattice()->shape;
  const Neighbourhood& neighbourhood_ = Neighbourhood::in(shape_.dims);
  int reach_ = reach_of(likeness_);
  /// Patterns lead the order of entropy along a structure by themselves, and enclose fewer holes.
  bool finishes_structures_;
  /// A constraint that only steers has no effect unless it is asked about each cell.
  bool is_steered_;
  OriginMap map_{wave_};
  Surroundings surroundings_{wave_, map_};
  Runs runs_{exemplar_};
  Density density_{exemplar_, shape_};
  Scorer scorer_{wave_, map_, surroundings_, runs_};
  PatchCutter cutter_{wave_, map_};
  Refiner refiner_{wave_, map_};

  /// By Problem::weights_number. Each is made when first needed.
  std::vector<std::unique_ptr<Usage>> usages_;
  std::vector<Cell> loose_ends_;  ///< the next is last
  Cell last_cell_ = 0;
  bool withdrawn_ = false;

  // For the choice at hand.
  std::vector<Candidate> weighed_;
  PatchCell drawn_;
  std::vector<Origin> continuations_;
  std::vector<Anchor> anchors_;
  std::vector<std::uint64_t> running_weights_;
};

}  // namespace tilewright

// Pairs allow much that no sample shows: a scrap of wall, a corridor that ends in nothing. Once a
// map is solved, the cells round each such flaw are solved again, now that all their surroundings
// are known, and the result is kept unless it has more flaws.
#pragma once

#include "base/random.hpp"
#include "solver/likeness/origin_map.hpp"

namespace tilewright {

/// A flaw is a 3x3 window that no sample has.
class Refiner : GuidePart {
 public:
  using GuidePart::GuidePart;

  void reset();
  /// Whether the wave has been solved once, so that `give_up` leads back to a solution.
  [[nodiscard]] bool begun() const { return !tiles_.empty(); }

  /// For a wave that is solved. Returns the cells that it has reopened or put back, which are none
  /// once it has finished.
  std::span<const Cell> go_on(Random& random);
  /// Puts back the cells at hand, and one that has run out of tiles. Returns them.
  std::span<const Cell> give_up(Cell conflict);

 private:
  void begin();
  std::span<const Cell> open_next(Random& random);
  void keep();
  std::span<const Cell> put_back();
  [[nodiscard]] bool is_flaw(Cell cell) const;
  [[nodiscard]] bool is_suspect(Cell cell) const;
  [[nodiscard]] int flaws_at_hand() const;

  // For each cell.
  std::vector<Tile> tiles_;  ///< of the best solution so far
  std::vector<std::uint8_t> tries_;
  /// Cells that were flaws. They are taken in random order.
  std::vector<Cell> suspects_;
  std::int64_t cells_left_ = 0;  ///< that may yet be reopened

  // Of the try at hand.
  std::vector<Cell> window_;
  std::vector<Cell> affected_;  ///< those whose 3x3 windows it may change
  int flaws_before_ = 0;
  bool trying_ = false;
};

}  // namespace tilewright

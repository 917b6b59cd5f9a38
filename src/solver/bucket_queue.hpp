// Cells by rank, where changing a rank and drawing one of the lowest at random take constant time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <vector>

#include "base/random.hpp"
#include "solver/kernels/kernels.hpp"

namespace tilewright {

/// Rank 0 is for the cells that are not to be drawn. They have a bucket like any other, which
/// spares `set` two branches that no processor can predict.
class BucketQueue {
 public:
  /// Every cell starts with this rank.
  void reset(std::size_t cells, std::uint16_t rank) {
    for (std::vector<Cell>& bucket : buckets_) bucket.clear();
    buckets_.resize(kernels::max_rank + 1);
    buckets_[0].reserve(cells);
    buckets_[rank].resize(cells);
    std::iota(buckets_[rank].begin(), buckets_[rank].end(), 0);
    places_.resize(cells);
    for (Cell cell = 0; cell < cells; ++cell) places_[cell] = {cell, rank};
    filled_ = {};
    filled_[rank / 64] = Word{1} << (rank % 64);
  }

  /// Of the cells that may be drawn.
  [[nodiscard]] std::size_t size() const { return places_.size() - buckets_[0].size(); }

  void set(Cell cell, std::uint16_t rank) {
    const Place old = places_[cell];
    std::vector<Cell>& from = buckets_[old.rank];
    from[old.slot] = from.back();
    places_[from.back()].slot = old.slot;
    from.pop_back();
    std::vector<Cell>& to = buckets_[rank];
    places_[cell] = {static_cast<std::uint32_t>(to.size()), rank};
    to.push_back(cell);
    filled_[rank / 64] |= Word{1} << (rank % 64);
  }

  /// The queue must not be empty. The cell stays in it. Ties go to one of the `recent` cells that
  /// came last.
  Cell draw_lowest(Random& random, std::size_t recent) {
    filled_[0] &= ~Word{1};
    for (std::size_t word = 0;; ++word) {
      for (Word& ranks = filled_[word]; ranks != 0; ranks &= ranks - 1) {
        const std::vector<Cell>& bucket = buckets_[word * 64 + std::countr_zero(ranks)];
        if (bucket.empty()) continue;
        // A bucket with much of the map is no frontier, and its order means nothing.
        const std::size_t ties = bucket.size();
        const std::size_t rivals = 4 * ties > size() ? ties : std::min(ties, recent);
        return bucket[ties - rivals + random.below(static_cast<std::uint32_t>(rivals))];
      }
    }
  }

 private:
  struct Place {
    std::uint32_t slot = 0;
    std::uint32_t rank = 0;
  };

  std::vector<std::vector<Cell>> buckets_;
  std::vector<Place> places_;
  /// The buckets that may hold a cell. Empty ones are struck off when drawing.
  std::array<Word, words_for(kernels::max_rank + 1)> filled_{};
};

}  // namespace tilewright

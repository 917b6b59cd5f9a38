// Cells by rank, where changing a rank and drawing one of the lowest at random take constant time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "solver/kernels/kernels.hpp"

namespace tilewright {

/// A cell of rank 0 is not in the queue.
class BucketQueue {
 public:
  /// Every cell starts with this rank.
  void reset(std::size_t cells, std::uint16_t rank) {
    for (std::vector<Cell>& bucket : buckets_) bucket.clear();
    buckets_.resize(kernels::max_rank + 1);
    size_ = rank == 0 ? 0 : cells;
    buckets_[rank].resize(size_);
    std::iota(buckets_[rank].begin(), buckets_[rank].end(), 0);
    slots_ = buckets_[rank];
    slots_.resize(cells);
    ranks_.assign(cells, rank);
    filled_ = {};
    filled_[rank / 64] = Word{1} << (rank % 64);
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  void set(Cell cell, std::uint16_t rank) {
    const std::uint16_t old = std::exchange(ranks_[cell], rank);
    if (old == rank) return;
    if (old != 0) {
      std::vector<Cell>& bucket = buckets_[old];
      const Cell last = bucket.back();
      slots_[last] = slots_[cell];
      bucket[slots_[cell]] = last;
      bucket.pop_back();
      --size_;
    }
    if (rank != 0) {
      slots_[cell] = static_cast<std::uint32_t>(buckets_[rank].size());
      buckets_[rank].push_back(cell);
      filled_[rank / 64] |= Word{1} << (rank % 64);
      ++size_;
    }
  }

  /// The queue must not be empty. The cell stays in it. Ties go to one of the `recent` cells that
  /// came last.
  Cell draw_lowest(Random& random, std::size_t recent) {
    for (std::size_t word = 0;; ++word) {
      for (Word& ranks = filled_[word]; ranks != 0; ranks &= ranks - 1) {
        const std::vector<Cell>& bucket = buckets_[word * 64 + std::countr_zero(ranks)];
        if (bucket.empty()) continue;
        // A bucket with much of the map is no frontier, and its order means nothing.
        const std::size_t ties = bucket.size();
        const std::size_t rivals = 4 * ties > size_ ? ties : std::min(ties, recent);
        return bucket[ties - rivals + random.below(static_cast<std::uint32_t>(rivals))];
      }
    }
  }

 private:
  std::vector<std::vector<Cell>> buckets_;
  // For each cell, its bucket and its place there.
  std::vector<std::uint16_t> ranks_;
  std::vector<std::uint32_t> slots_;
  std::size_t size_ = 0;
  /// The buckets that may hold a cell. Empty ones are struck off when drawing.
  std::array<Word, words_for(kernels::max_rank + 1)> filled_{};
};

}  // namespace tilewright

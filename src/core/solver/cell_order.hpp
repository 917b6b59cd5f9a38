// Which cell is settled next.
#pragma once

#include <numeric>

#include "base/random.hpp"
#include "solver/wave.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// Cells by rank, where changing a rank and drawing one of the lowest at random take constant time.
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

class CellOrder {
 public:
  explicit CellOrder(const Wave& wave) : wave_(wave) {}

  /// Starts afresh from the wave as it is, which must be propagated.
  void reset(Order order, Scan scan);
  void update(std::span<const Cell> changed);
  /// 0 once every cell is decided. A fixed order also counts the decided cells ahead of it.
  [[nodiscard]] std::size_t undecided() const {
    return ranked() ? queue_.size() : sequence_.size() - cursor_;
  }
  /// An undecided cell.
  Cell next(Random& random) {
    return ranked() ? queue_.draw_lowest(random, recent_) : sequence_[cursor_];
  }

 private:
  [[nodiscard]] bool ranked() const { return order_ == Order::entropy || order_ == Order::fewest; }

  void skip_decided();

  const Wave& wave_;
  Order order_ = Order::entropy;

  BucketQueue queue_;
  std::size_t recent_ = SIZE_MAX;
  std::vector<std::uint16_t> ranks_;

  /// For the fixed orders. Every cell before `cursor_` is decided.
  std::vector<Cell> sequence_;
  std::vector<std::uint32_t> turn_of_;
  std::uint32_t cursor_ = 0;
};

}  // namespace tilewright

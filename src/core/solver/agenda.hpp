// Which cell is settled next.
#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "solver/bucket_queue.hpp"
#include "solver/wave.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

class Agenda {
 public:
  explicit Agenda(const Wave& wave) : wave_(wave) {}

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

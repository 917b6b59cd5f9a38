// Runs a problem's constraints together.
#pragma once

#include "solver/constraint.hpp"

namespace tilewright {

class ConstraintSet {
 public:
  void reset(const Wave& wave);
  [[nodiscard]] bool empty() const { return members_.empty(); }

  /// Stops at the first constraint that fails or narrows the wave. The others hear of `changed`
  /// at a later call.
  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed, Random& random);
  void weigh(const Wave& wave, Cell cell, std::span<Candidate> candidates);
  /// The first lead that any has, or else an ordinary choice at `next`.
  Lead lead(const Wave& wave, Cell next, Random& random);
  /// The window and what the constraints add, some cells twice. Valid until the next call.
  std::span<const Cell> widen(std::span<const Cell> window);

 private:
  struct Member {
    std::unique_ptr<Constraint> constraint;
    std::size_t heard = 0;  ///< of `news_`
    bool sleeps = false;    ///< between the changes that wake it
    bool awake = true;
  };

  void list_sleepers(std::size_t tiles);
  void wake(const Wave& wave, std::span<const Cell> changed);

  std::vector<Member> members_;
  /// The changes since all the members last had their turn.
  std::vector<Cell> news_;
  /// For each tile, the members that it wakes. Empty if none sleeps.
  std::vector<std::vector<std::uint32_t>> woken_by_;
  std::uint64_t setbacks_ = 0;
  std::vector<Cell> window_;
};

}  // namespace tilewright

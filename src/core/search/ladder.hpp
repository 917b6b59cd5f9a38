// One solver on a whole problem. Where the order or the policy is automatic, it climbs a ladder of
// tactics: each is dropped for the next once it has wasted its share of work, and each round of the
// ladder is more patient than the last. The first tactic is tried with a lazy wave, and if that
// stalls, again with an exact one.
#pragma once

#include <vector>

#include "search/strategy.hpp"
#include "solver/solver.hpp"

namespace tilewright {

inline constexpr int endless_rounds = 1 << 30;
inline constexpr Tactic any_tactic{Order::automatic, {}, OnConflict::automatic};
inline constexpr Tactic complete_search{Order::fewest, {}, OnConflict::backtrack};

class Ladder final : public Strategy {
 public:
  /// Gives up after `rounds` rounds.
  Ladder(const Problem& problem, const Tables& tables, std::vector<Tactic> rungs,
         std::uint64_t seed, int rounds);

  Status run(std::uint64_t work, std::uint64_t choices) override;

  [[nodiscard]] Counts counts() const override { return solver_.counts(); }
  [[nodiscard]] Tactic tactic() const override { return solver_.tactic(); }
  [[nodiscard]] double progress() const override;
  [[nodiscard]] std::vector<Tile> tiles() const override;
  [[nodiscard]] std::vector<Origin> origins() const override;
  [[nodiscard]] Bitset options(Cell cell) const override;
  [[nodiscard]] std::vector<Cell> conflicts() const override { return conflicts_; }
  [[nodiscard]] bool bounded() const override { return rounds_ != endless_rounds; }

  [[nodiscard]] const Solver& solver() const { return solver_; }

 private:
  [[nodiscard]] bool stalled();
  Status climb();

  std::vector<Tactic> rungs_;
  Solver solver_;
  int rounds_;

  Status status_ = Status::running;
  int round_ = 0;
  std::size_t rung_ = 0;
  Counts at_rung_start_;
  std::size_t most_decided_ = 0;
  std::uint64_t work_at_most_decided_ = 0;
  std::uint64_t next_check_ = 0;
  std::vector<Cell> conflicts_;
};

/// The tactics that fit what the user asked for, in the order in which to try them.
std::vector<Tactic> rungs_for(Tactic wanted, const Topology& topology);
/// The same for a block, which has to meet the cells round it.
std::vector<Tactic> block_rungs(Order order, Scan scan, const Lattice& lattice);

}  // namespace tilewright

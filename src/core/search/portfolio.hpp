// A portfolio of tactics with restarts: one solver on a whole problem. Each tactic is dropped for
// the next once it has wasted its share of work, and each round of them is twice as patient as the
// last. The first tactic is tried with a lazy wave, and if that stalls, again with an exact one.
//
// The class is defined in search.cpp, and the lists of tactics in tactics.cpp.
#pragma once

#include "search/strategy.hpp"
#include "solver/solver.hpp"

namespace tilewright {

inline constexpr int endless_rounds = 1 << 30;
inline constexpr Tactic any_tactic{Order::automatic, {}, OnConflict::automatic};
inline constexpr Tactic complete_search{Order::fewest, {}, OnConflict::backtrack};

/// The tactics that fit what the user asked for, in the order in which to try them.
std::vector<Tactic> tactics_for(Tactic wanted, const Topology& topology);
/// The same for a block, which has to meet the cells round it.
std::vector<Tactic> block_tactics(Order order, Scan scan, const Lattice& lattice);

class Portfolio : public Strategy {
 public:
  /// Gives up after `rounds` rounds.
  Portfolio(const Problem& problem, const Tables& tables, std::vector<Tactic> tactics,
            std::uint64_t seed, int rounds);

  Status run(std::uint64_t work, std::uint64_t choices) override;

  [[nodiscard]] Counts counts() const final { return solver_.counts(); }
  [[nodiscard]] Tactic tactic() const final { return solver_.tactic(); }
  [[nodiscard]] double progress() const final { return 1.0 * solver_.decided() / wave().cells(); }
  [[nodiscard]] std::vector<Tile> tiles() const final { return solver_.tiles(); }
  [[nodiscard]] std::vector<Origin> origins() const final { return solver_.origins(); }
  [[nodiscard]] Bitset options(Cell cell) const final { return Bitset(wave().domain(cell)); }
  [[nodiscard]] bool bounded() const override { return rounds_ != endless_rounds; }

  [[nodiscard]] const Solver& solver() const { return solver_; }

 private:
  [[nodiscard]] const Wave& wave() const { return solver_.wave(); }
  [[nodiscard]] bool has_stalled();
  Status restart();

  std::vector<Tactic> tactics_;
  Solver solver_;
  int rounds_;

  Status status_ = Status::running;
  int round_ = 0;
  std::size_t turn_ = 0;  ///< of the tactic at work
  Counts at_restart_;
  std::size_t most_decided_ = 0;
  std::uint64_t work_at_most_decided_ = 0;
  std::uint64_t next_check_ = 0;
};

}  // namespace tilewright

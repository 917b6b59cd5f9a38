// The way in to solving: a problem and options in, a tile for each cell out.
#pragma once

#include "search/blocks/background.hpp"
#include "search/strategy.hpp"
#include "solver/tables.hpp"

namespace tilewright {

/// A problem with the tables that make it quick to solve. Searches on any threads may share it.
struct Prepared {
  /// Throws an InputError if this processor lacks the instructions.
  Prepared(Problem from, Instructions instructions)
      : problem(std::move(from)), tables(std::make_shared<Tables>(*problem.rules, instructions)) {}
  /// The tables are those of the problem's rules.
  Prepared(Problem from, std::shared_ptr<const Tables> made)
      : problem(std::move(from)), tables(std::move(made)) {}

  Problem problem;
  std::shared_ptr<const Tables> tables;
  /// Found automatically unless given.
  std::optional<Background> background;
};

struct Preferences;

/// Tries strategies in stages, until one solves the problem or proves it impossible.
class Search {
 public:
  /// `prepared` must outlive the search. Throws an InputError for options that do not suit the
  /// problem, or if the memory that it would need is past the limit. With `preferences`, which must
  /// outlive it too, it looks for the solution that breaks the fewest.
  Search(const Prepared& prepared, const SearchOptions& options,
         const Preferences* preferences = nullptr);
  /// Follows one strategy, which comes to an end by itself.
  explicit Search(std::unique_ptr<Strategy> strategy) : strategy_(std::move(strategy)) {}

  /// Goes on for about this much more work (see Counts::work), up to that of some milliseconds. How
  /// a search is cut into steps never changes its cells. After a checkpoint has unwound a step, it
  /// can be read but must take no other.
  Status step(std::uint64_t work) { return run(work, true); }
  /// The same, but it stops short of the next choice.
  Status settle(std::uint64_t work) { return run(work, false); }
  /// `watcher` hears of every cell that runs out of tiles, whichever strategy is at work.
  void watch(std::function<void(Cell)> watcher) { strategy_->watch(watcher_ = std::move(watcher)); }

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] Counts counts() const;
  [[nodiscard]] Tactic tactic() const { return strategy_->tactic(); }
  /// The share of the cells that are decided, from 0 to 1. It may fall.
  [[nodiscard]] double progress() const { return strategy_->progress(); }
  /// For each cell its tile, or no_tile while it is undecided.
  [[nodiscard]] std::vector<Tile> tiles() const { return strategy_->tiles(); }
  /// For each decided cell, where it was copied from. Empty without an exemplar.
  [[nodiscard]] std::vector<Origin> origins() const { return strategy_->origins(); }
  /// The tile that filled the first solution, if that would not do and another had to be sought.
  [[nodiscard]] std::optional<Tile> blank() const { return blank_; }
  /// The tiles that a cell may still hold. Valid until the next call.
  [[nodiscard]] Bits options(Cell cell) const { return last_domain_ = strategy_->options(cell); }
  /// The cell that last ran out of tiles.
  [[nodiscard]] std::optional<Cell> conflict() const;
  /// The cells that ran out of tiles most lately, up to some thousands, each as often as it did.
  [[nodiscard]] std::vector<Cell> conflicts() const { return strategy_->conflicts(); }

 private:
  Status run(std::uint64_t work, bool may_choose);
  bool begin_next_stage();
  bool begin_improving();
  bool switch_to(std::unique_ptr<Strategy> next);

  const Prepared* prepared_ = nullptr;
  const Preferences* preferences_ = nullptr;
  SearchOptions options_;
  std::function<void(Cell)> watcher_;
  std::uint64_t longest_step_ = UINT32_MAX;
  /// The work at which a strategy that is not bounded gives up.
  std::uint64_t budget_ = 0;

  std::vector<SearchStage> stages_;
  std::size_t next_stage_ = 0;
  std::unique_ptr<Strategy> strategy_;
  Counts earlier_;  ///< of the strategies before this one
  Status status_ = Status::running;
  bool may_improve_ = false;
  std::optional<Tile> blank_;
  mutable Bitset last_domain_;
};

/// Calls `found` with the tiles of each solution, until it returns false. `go_on` is asked every
/// few milliseconds, with the work so far. Returns whether every solution was seen.
bool for_each_solution(const Prepared& prepared,
                       const std::function<bool(std::span<const Tile>)>& found,
                       const std::function<bool(std::uint64_t work)>& go_on);

}  // namespace tilewright

// The way in to solving: a problem and options in, a tile for each cell out.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "search/background.hpp"
#include "solver/problem.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// A problem with the tables that make it quick to solve. Searches on any threads may share it.
struct Prepared {
  /// Throws an InputError if this processor lacks the instructions.
  Prepared(Problem from, Instructions instructions);
  /// The tables are those of the problem's rules.
  Prepared(Problem from, std::shared_ptr<const Tables> made);

  Problem problem;
  std::shared_ptr<const Tables> tables;
  /// Found automatically unless given.
  std::optional<Background> background;
};

class Strategy;
struct Preferences;

class Search {
 public:
  /// `prepared` must outlive the search. Throws an InputError for options that do not suit the
  /// problem, or if the memory that it would need is past the limit. With `preferences`, which must
  /// outlive it too, it looks for the solution that breaks the fewest.
  Search(const Prepared& prepared, const SearchOptions& options,
         const Preferences* preferences = nullptr);
  /// Follows one strategy, which comes to an end by itself.
  explicit Search(std::unique_ptr<Strategy> strategy);
  Search(Search&&) noexcept;
  Search& operator=(Search&&) noexcept;
  ~Search();

  /// Goes on for about this much more work (see Counts::work), up to that of some milliseconds. How
  /// a search is cut into steps never changes its cells. After a checkpoint has unwound a step, it
  /// can be read but must take no other.
  Status step(std::uint64_t work);
  /// The same, but it stops short of the next choice.
  Status settle(std::uint64_t work);
  /// `watcher` hears of every cell that runs out of tiles, whichever strategy is at work.
  void watch(std::function<void(Cell)> watcher);

  [[nodiscard]] Status status() const;
  [[nodiscard]] Counts counts() const;
  [[nodiscard]] Tactic tactic() const;
  /// The share of the cells that are decided, from 0 to 1. It may fall.
  [[nodiscard]] double progress() const;
  /// For each cell its tile, or no_tile while it is undecided.
  [[nodiscard]] std::vector<Tile> tiles() const;
  /// For each decided cell, where it was copied from. Empty without an exemplar.
  [[nodiscard]] std::vector<Origin> origins() const;
  /// The tile that filled the first solution, if that would not do and another had to be sought.
  [[nodiscard]] std::optional<Tile> blank() const;
  /// The tiles that a cell may still hold. Valid until the next call.
  [[nodiscard]] Bits options(Cell cell) const;
  /// The cell that last ran out of tiles.
  [[nodiscard]] std::optional<Cell> conflict() const;
  /// The cells that ran out of tiles most lately, up to some thousands, each as often as it did.
  [[nodiscard]] std::vector<Cell> conflicts() const;

 private:
  struct State;

  Status go_on(std::uint64_t work, bool choosing);

  std::unique_ptr<State> state_;
};

}  // namespace tilewright

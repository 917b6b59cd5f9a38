#pragma once

#include "solver/problem.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// One way to fill a whole problem. A search tries one or several, a slice of work at a time.
class Strategy {
 public:
  Strategy() = default;
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  /// Goes on until it ends, Counts::work reaches `work`, or Counts::choices reaches `choices`.
  /// Where it pauses never changes what follows.
  virtual Status run(std::uint64_t work, std::uint64_t choices) = 0;

  // Search describes these.
  [[nodiscard]] virtual Counts counts() const = 0;
  [[nodiscard]] virtual Tactic tactic() const = 0;
  [[nodiscard]] virtual double progress() const = 0;
  [[nodiscard]] virtual std::vector<Tile> tiles() const = 0;
  [[nodiscard]] virtual std::vector<Origin> origins() const = 0;
  [[nodiscard]] virtual Bitset options(Cell cell) const = 0;
  [[nodiscard]] std::vector<Cell> conflicts() const { return conflicts_; }
  /// Whether it comes to an end by itself, in work that is proportional to the cells.
  [[nodiscard]] virtual bool bounded() const { return true; }

  /// `watcher` hears of every cell that runs out of tiles, on the thread that calls `run`.
  void watch(std::function<void(Cell)> watcher) { watcher_ = std::move(watcher); }

 protected:
  void tell_of_conflict(Cell cell) const {
    if (watcher_) watcher_(cell);
  }
  void remember_conflict(Cell cell) {
    constexpr int kept = 4096;
    if (std::ssize(conflicts_) == 2 * kept)
      conflicts_.erase(conflicts_.begin(), conflicts_.begin() + kept);
    conflicts_.push_back(cell);
  }
  /// Does both.
  void note_conflict(Cell cell) {
    remember_conflict(cell);
    tell_of_conflict(cell);
  }

 private:
  std::function<void(Cell)> watcher_;
  std::vector<Cell> conflicts_;
};

/// Makes a strategy, or null if it turns out not to apply. Its own effort is added to the counts.
using SearchStage = std::function<std::unique_ptr<Strategy>(std::uint64_t seed, Counts&)>;

/// What the cells of a map hold.
struct Assignment {
  std::vector<Tile> tiles;  ///< no_tile where undecided
  /// Where each was copied from. Empty without an exemplar.
  std::vector<Origin> origins;
};

/// The work that a desktop processor does in about this long. It depends on the rules alone.
inline std::uint64_t work_for_seconds(const Rules& rules, std::uint64_t seconds) {
  // Past the reach of the vector kernels, a step visits tiles one by one.
  const std::size_t cost = rules.tiles() <= 1024 ? 4 + words_for(rules.tiles()) : rules.tiles() / 8;
  return seconds * 128'000'000 / cost;
}

/// Adds the effort of `more`. Choices are left out: they describe a result, not the way to it.
inline void add_effort(Counts& total, const Counts& more) {
  total.contradictions += more.contradictions;
  total.backtracks += more.backtracks;
  total.restarts += more.restarts;
  total.repairs += more.repairs;
  total.blocks += more.blocks;
  total.background_blocks += more.background_blocks;
  total.work += more.work;
}

}  // namespace tilewright

// Wave function collapse on one whole problem, with one tactic at a time.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "solver/agenda.hpp"
#include "solver/choice.hpp"
#include "solver/constraint_set.hpp"
#include "solver/repair.hpp"
#include "solver/wave.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

class Guide;

class Solver {
 public:
  /// The problem and the tables must outlive the solver. The tactic's order is not `automatic`, and
  /// its policy is one of repair, backtrack, restart and stop.
  Solver(const Problem& problem, const Tables& tables, Tactic tactic, std::uint64_t seed);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// Goes on until the search ends, Counts::work reaches `work`, or Counts::choices `choices`.
  /// Each call is a checkpoint. After one has unwound it, it can be read but not run again.
  Status run(std::uint64_t work, std::uint64_t choices = UINT64_MAX);
  /// Until the next restart, the wave turns lazy once there is nothing to lose by that: no proof,
  /// and no constraint that reads it.
  void allow_laziness() { may_be_lazy_ = true; }
  /// Starts again from nothing.
  void restart(Tactic tactic);
  /// Once solved by backtracking, goes on to look for another solution. When there is none, the
  /// status becomes `impossible`.
  void reject();
  /// `watcher` hears of each cell that runs out of tiles, while the wave still shows why.
  void watch(std::function<void(const Wave&, Cell)> watcher) { watcher_ = std::move(watcher); }

  [[nodiscard]] const Wave& wave() const { return wave_; }
  [[nodiscard]] Tactic tactic() const { return tactic_; }
  [[nodiscard]] Counts counts() const;
  [[nodiscard]] std::optional<Cell> conflict() const { return conflict_; }
  /// About how many cells are decided.
  [[nodiscard]] std::size_t decided() const {
    return started_ ? wave_.cells() - agenda_.undecided() : 0;
  }
  /// Whether it has yet to finish the propagation before its first choice.
  [[nodiscard]] bool starting() const { return !started_; }
  /// Whether it has a solution, and is only improving the look of that. This ends by itself.
  [[nodiscard]] bool retouching() const;
  /// The cells that repairs have reopened since the last restart.
  [[nodiscard]] std::uint64_t reopened() const { return reopened_; }
  /// no_tile while the cell is undecided.
  [[nodiscard]] Tile tile(Cell cell) const { return wave_.tile(cell); }
  [[nodiscard]] bool chosen(Cell cell) const { return chosen_[cell] != 0; }
  /// Where in the exemplar a decided cell comes from, if there is one.
  [[nodiscard]] Origin origin(Cell cell) const;

 private:
  void begin();
  std::optional<Cell> settle(std::uint64_t pause);
  Lead next_lead();
  void choose(const Lead& lead);
  void place(Cell cell, bool may_patch);
  bool retouch();
  void unchoose(std::span<const Cell> cells);
  void recover(Cell conflict);
  void backtrack();
  void withdraw_patch();
  void repair(Cell conflict);
  void set_chosen(Cell cell, bool chosen);

  Wave wave_;
  Agenda agenda_{wave_};
  RepairWindows windows_{wave_};
  ConstraintSet constraints_;
  Random random_;
  TileDrawer drawer_;
  std::unique_ptr<Guide> guide_;  ///< null without an exemplar
  Tactic tactic_;
  std::function<void(const Wave&, Cell)> watcher_;

  Status status_ = Status::running;
  Counts counts_;
  std::optional<Cell> conflict_;
  /// The choices that can still be undone, oldest first.
  std::vector<Choice> choices_;
  /// Whether those are all that were made, so that what follows without them is proved.
  bool exhaustive_ = true;
  bool may_be_lazy_ = false;
  bool started_ = false;
  bool settled_ = false;
  bool refused_ = false;   ///< the last conflict came from a constraint
  bool patching_ = false;  ///< the last choice is a patch, which has yet to settle
  std::uint64_t reopened_ = 0;
  std::vector<std::uint8_t> chosen_;
};

}  // namespace tilewright

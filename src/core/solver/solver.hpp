// Wave function collapse on one whole problem, with one tactic at a time.
#pragma once

#include "solver/backtracker.hpp"
#include "solver/cell_order.hpp"
#include "solver/repair.hpp"

namespace tilewright {

class Guide;

class Solver : public Backtracker {
 public:
  /// The problem and the tables must outlive the solver. The tactic's order is not `automatic`, and
  /// its policy is one of repair, backtrack, restart and stop.
  Solver(const Problem& problem, const Tables& tables, Tactic tactic, std::uint64_t seed);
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

  [[nodiscard]] Tactic tactic() const { return tactic_; }
  /// About how many cells are decided.
  [[nodiscard]] std::size_t decided() const {
    return started_ ? wave_.cells() - cell_order_.undecided() : 0;
  }
  /// Whether it has yet to finish the propagation before its first choice.
  [[nodiscard]] bool starting() const { return !started_; }
  /// Whether it has a solution, and is only improving the look of that. This ends by itself.
  [[nodiscard]] bool refining() const;
  /// The cells that repairs have reopened since the last restart.
  [[nodiscard]] std::uint64_t reopened() const { return reopened_; }
  /// no_tile while the cell is undecided.
  [[nodiscard]] Tile tile(Cell cell) const { return wave_.tile(cell); }
  [[nodiscard]] std::vector<Tile> tiles() const;
  [[nodiscard]] bool chosen(Cell cell) const { return chosen_[cell] != 0; }
  /// Where in the exemplar a decided cell comes from, if there is one.
  [[nodiscard]] Origin origin(Cell cell) const;
  /// Empty without an exemplar.
  [[nodiscard]] std::vector<Origin> origins() const;

 private:
  void begin();
  Lead next_lead();
  void choose(const Lead& lead);
  void place(Cell cell, bool may_patch);
  void note_changes(std::span<const Cell> changed);
  void recover(Cell conflict);
  void backtrack() { set_chosen(refute_choice().cell, false); }
  void repair(Cell conflict);
  bool refine();
  void unchoose(std::span<const Cell> cells);
  void set_chosen(Cell cell, bool chosen);

  CellOrder cell_order_{wave_};
  RepairWindows windows_{wave_};
  std::unique_ptr<Guide> guide_;  ///< null without an exemplar
  Tactic tactic_;
  std::function<void(const Wave&, Cell)> watcher_;

  Status status_ = Status::running;
  /// Whether all choices that were made can be undone, so that what follows without them is proved.
  bool exhaustive_ = true;
  bool may_be_lazy_ = false;
  bool started_ = false;
  bool settled_ = false;
  bool patching_ = false;  ///< the last choice is a patch, which has yet to settle
  std::uint64_t reopened_ = 0;
  std::vector<std::uint8_t> chosen_;
};

}  // namespace tilewright

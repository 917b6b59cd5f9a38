// Solves a lattice a block at a time, in diagonal waves.
//
// On an empty canvas this is nested wave function collapse (Nie, Zheng, Zhuang and Song, 2023): a
// block that fails is tried again with more of its neighbours. On a background it is modifying in
// blocks (Merrell, 2007): a block that fails is tried in parts, or else left as it was.
#pragma once

#include <deque>
#include <vector>

#include "base/parallel.hpp"
#include "search/canvas.hpp"
#include "search/strategy.hpp"

namespace tilewright {

struct SweepPlan {
  Box area;
  /// Undecided cells outside this part of the area stay undecided.
  Box core;
  Point block{};
  int overlap = 0;
  /// A decided block that fails is split along the axes where it is longer than this.
  Point smallest{};
  /// How often a block with undecided cells may grow before the sweep gives up. With 0, such
  /// blocks are treated as decided ones are, and the sweep goes on to its end.
  int growths = 0;
  std::vector<Tactic> rungs;
  /// Gives up as soon as many blocks need more than the first rung.
  bool trial = false;
  OnConflict name = OnConflict::nested;  ///< for the report
  Workers workers;
};

class Sweep final : public Strategy {
 public:
  Sweep(const Problem& problem, const Tables& tables, Canvas start, SweepPlan plan,
        std::uint64_t seed);

  Status run(std::uint64_t work, std::uint64_t choices) override;

  [[nodiscard]] Counts counts() const override { return counts_; }
  [[nodiscard]] Tactic tactic() const override;
  [[nodiscard]] double progress() const override;
  [[nodiscard]] std::vector<Tile> tiles() const override { return canvas_.tiles; }
  [[nodiscard]] std::vector<Origin> origins() const override { return canvas_.origins; }
  [[nodiscard]] Bitset options(Cell cell) const override;
  [[nodiscard]] std::vector<Cell> conflicts() const override { return conflicts_; }
  [[nodiscard]] bool bounded() const override { return true; }

 private:
  struct Task {
    Block block;
    int growths = 0;
  };

  void begin_batch();
  void paint(std::size_t blocks);
  void end_batch();
  void follow_up(const Task& failed, std::vector<Task>& tasks);
  void learn(const Painted& painted);

  Canvas canvas_;
  Painter painter_;
  SweepPlan plan_;

  std::deque<Task> queue_;
  /// Tasks that cannot affect each other, so that neither threads nor pauses change their cells.
  std::vector<Task> batch_;
  std::vector<Painted> painted_;  ///< for the first of those
  /// For each rung of the plan, how many blocks it has solved.
  std::vector<std::uint64_t> wins_;
  std::vector<Tactic> rungs_;  ///< best first

  Status status_ = Status::running;
  Counts counts_;
  std::size_t planned_ = 0;
  std::size_t tried_ = 0;
  std::size_t troubled_ = 0;
  std::int64_t undecided_ = 0;
  std::vector<Cell> conflicts_;
};

}  // namespace tilewright

#include "search/blocks/sweep.hpp"

#include <deque>

#include "base/fail.hpp"
#include "search/portfolio.hpp"

namespace tilewright {
namespace {

constexpr int smallest_side = 8;
constexpr int longest_side = 4096;
constexpr std::size_t max_batch = 64;
/// For a block that is too small to be tried in parts.
constexpr int last_chance_rounds = 4;

int asked_side(const SearchOptions& options, int axis) {
  if (options.block.size() == 1 && axis == 1) return options.block[0];
  return axis < std::ssize(options.block) ? options.block[axis] : 0;
}

Shape block_of(const Shape& shape, const SearchOptions& options, int side) {
  Shape block = shape;
  for (int axis = 0; axis < shape.dims; ++axis) {
    const int asked = asked_side(options, axis);
    block.size[axis] = std::min(asked > 0 ? asked : side, shape.size[axis]);
  }
  return block;
}

/// Overlapping parts of about five eighths of the box, or none if it is small already.
std::vector<Box> split(const Box& box, const Point& smallest) {
  Point size = box.shape.size;
  int shared = 0;
  for (int axis = 0; axis < box.shape.dims; ++axis) {
    if (size[axis] <= smallest[axis]) continue;
    size[axis] = (size[axis] * 5 + 7) / 8;
    const int spare = 2 * size[axis] - box.shape.size[axis];
    shared = shared == 0 ? spare : std::min(shared, spare);
  }
  return size == box.shape.size ? std::vector<Box>{} : cover(box, size, shared);
}

class Sweep final : public Strategy {
 public:
  Sweep(const Problem& problem, const Tables& tables, Assignment start, SweepPlan plan,
        std::uint64_t seed)
      : problem_(problem),
        solver_(problem, tables, std::move(start), plan.promises),
        plan_(std::move(plan)),
        undecided_(std::ranges::count(solver_.map().tiles, no_tile)) {
    for (const Box& box : cover(plan_.area, plan_.block, plan_.overlap)) {
      // What a block shares with later ones is left to them, so that each has two sides free.
      Box core = box;
      for (int axis = 0; axis < box.shape.dims; ++axis) {
        if (box.end(axis) < plan_.area.end(axis)) core.shape.size[axis] -= plan_.overlap;
      }
      queue_.push_back({{box, intersection(core, plan_.core), derive_seed(seed, queue_.size())}});
    }
    planned_ = queue_.size();
  }

  Status run(std::uint64_t work, std::uint64_t choices) override {
    while (status_ == Status::running && counts_.work < work && choices > 0) {
      if (batch_.empty()) {
        if (counts_.choices >= choices) break;
        begin_batch();
      }
      const std::uint64_t per_block = tried_ == 0 ? UINT64_MAX : 1 + counts_.work / tried_;
      const std::size_t threads = plan_.workers.count();
      const std::uint64_t turns =
          std::min<std::uint64_t>((work - counts_.work) / per_block, max_batch);
      solve_blocks(std::min<std::size_t>((turns + 1) * threads, batch_.size() - results_.size()));
      if (results_.size() == batch_.size()) end_batch();
    }
    return status_;
  }

  [[nodiscard]] Counts counts() const override { return counts_; }
  [[nodiscard]] Tactic tactic() const override {
    return {tactics_.front().order, tactics_.front().scan, plan_.policy};
  }
  [[nodiscard]] double progress() const override { return 1.0 * tried_ / planned_; }
  [[nodiscard]] std::vector<Tile> tiles() const override { return solver_.map().tiles; }
  [[nodiscard]] std::vector<Origin> origins() const override { return solver_.map().origins; }
  [[nodiscard]] Bitset options(Cell cell) const override {
    Tile tile = solver_.map().tiles[cell];
    if (tile == no_tile) tile = problem_.fixed_tile(cell);
    return tile == no_tile ? problem_.zone(cell).allowed : problem_.only(tile);
  }

 private:
  struct Task {
    Block block;
    int growths = 0;
  };

  [[nodiscard]] const Lattice& lattice() const { return *problem_.topology.lattice(); }

  void begin_batch() {
    while (!queue_.empty() && batch_.size() < max_batch) {
      const Box reach = grown(queue_.front().block.box, solver_.reach(), lattice());
      const auto clashes = [&](const Task& task) {
        return overlap(task.block.box, reach, lattice());
      };
      if (std::ranges::any_of(batch_, clashes)) break;
      batch_.push_back(queue_.front());
      queue_.pop_front();
    }
  }

  void solve_blocks(std::size_t blocks) {
    const std::size_t first = results_.size();
    results_.resize(first + blocks);
    parallel_for(blocks, plan_.workers, [&](std::size_t i) {
      const Block& block = batch_[first + i].block;
      const bool last_chance = !plan_.trial && split(block.box, plan_.smallest).empty();
      results_[first + i] = solver_.solve(block, tactics_, last_chance ? last_chance_rounds : 1);
    });
    for (const BlockResult& result : std::span(results_).subspan(first)) {
      add_effort(counts_, result.counts);
      for (const Cell cell : result.conflicts) tell_of_conflict(cell);
      undecided_ -= result.more_decided;
      ++tried_;
    }
  }

  void end_batch() {
    std::vector<Task> retries;
    for (std::size_t i = 0; i < batch_.size() && status_ == Status::running; ++i) {
      const BlockResult& result = results_[i];
      counts_.choices += result.more_chosen;
      if (result.status != Status::solved) {
        for (const Cell cell : result.conflicts) remember_conflict(cell);
      }
      if (result.status != Status::solved || result.counts.restarts > 0) ++troubled_;
      if (result.status == Status::solved) {
        learn(result);
      } else if (result.status == Status::impossible) {
        status_ = Status::impossible;
      } else {
        follow_up(batch_[i], retries);
      }
    }
    queue_.insert(queue_.begin(), retries.begin(), retries.end());
    planned_ += retries.size();
    batch_.clear();
    results_.clear();
    if (status_ != Status::running) return;
    if (queue_.empty()) {
      status_ = undecided_ == 0 ? Status::solved : Status::gave_up;
    } else if (plan_.trial && troubled_ > 2 + tried_ / 8) {
      status_ = Status::gave_up;
    }
  }

  void follow_up(const Task& failed, std::vector<Task>& tasks) {
    const auto& [box, core, seed] = failed.block;
    if (plan_.growths > 0 && !solver_.is_decided(core)) {
      if (failed.growths == plan_.growths) {
        status_ = solver_.is_impossible(box) ? Status::impossible : Status::gave_up;
        return;
      }
      ++counts_.restarts;
      const Box larger = grown(box, std::max(plan_.overlap, 2) * (failed.growths + 1), lattice());
      tasks.push_back({{larger, core, derive_seed(seed, 0)}, failed.growths + 1});
      return;
    }
    const std::vector<Box> parts = split(box, plan_.smallest);
    for (std::size_t i = 0; i < parts.size(); ++i) {
      tasks.push_back({{parts[i], intersection(core, parts[i]), derive_seed(seed, i)}});
    }
    if (parts.empty()) {
      ++counts_.blocks;
      ++counts_.background_blocks;
    } else {
      ++counts_.restarts;
    }
  }

  /// Blocks start with the tactic that has solved most, which saves work and keeps the look even.
  void learn(const BlockResult& result) {
    const auto winner = std::ranges::find(plan_.tactics, result.tactic) - plan_.tactics.begin();
    ++wins_[winner];
    const auto best = std::ranges::max_element(wins_) - wins_.begin();
    tactics_ = plan_.tactics;
    std::rotate(tactics_.begin(), tactics_.begin() + best, tactics_.begin() + best + 1);
  }

  const Problem& problem_;
  BlockSolver solver_;
  SweepPlan plan_;

  std::deque<Task> queue_;
  /// Tasks that cannot affect each other, so that neither threads nor pauses change their cells.
  std::vector<Task> batch_;
  std::vector<BlockResult> results_;  ///< for the first of those
  /// For each tactic of the plan, how many blocks it has solved.
  std::vector<std::uint64_t> wins_ = std::vector<std::uint64_t>(plan_.tactics.size());
  std::vector<Tactic> tactics_ = plan_.tactics;  ///< best first

  Status status_ = Status::running;
  Counts counts_;
  std::size_t planned_ = 0;
  std::size_t tried_ = 0;
  std::size_t troubled_ = 0;  ///< blocks that needed more than their first tactic
  std::int64_t undecided_;
};

}  // namespace

SweepPlan plan_sweep(const Lattice& lattice, const SearchOptions& options, std::size_t cells) {
  const Shape& shape = lattice.shape;
  if (std::ssize(options.block) > shape.dims) {
    fail("block", "it has {} sizes, but the grid has {}", options.block.size(), shape.dims);
  }
  if (std::ranges::any_of(options.block, [](int side) { return side < 0; })) {
    fail("block", "a size cannot be negative");
  }
  int side = smallest_side;
  while (side < longest_side && block_of(shape, options, side + 4).cells() <= cells) {
    side += 4;
  }

  SweepPlan plan{.area = {.shape = shape},
                 .block = block_of(shape, options, side).size,
                 .tactics = block_tactics(options.order, options.scan, lattice),
                 .workers = workers_of(options)};
  int shortest = INT32_MAX;
  for (int axis = 0; axis < max_dims; ++axis) {
    const bool spans = plan.block[axis] == shape.size[axis];
    if (!spans) shortest = std::min(shortest, plan.block[axis]);
    // The layers of a model rest on each other, so a block keeps its height.
    const bool whole = asked_side(options, axis) > 0 || (axis >= 2 && spans);
    plan.smallest[axis] = whole ? plan.block[axis] : smallest_side;
  }
  plan.overlap = options.overlap.value_or(std::min({shortest / 8 + 2, shortest / 2, 8}));
  if (plan.overlap < 0 || plan.overlap >= shortest) {
    fail("overlap", "{} must be at least 0, and less than the side of a block", plan.overlap);
  }
  for (int axis = 0; axis < shape.dims; ++axis) {
    if (lattice.wrap[axis] && plan.block[axis] < shape.size[axis]) {
      plan.area.shape.size[axis] += plan.overlap;
    }
  }
  plan.core = plan.area;
  return plan;
}

std::unique_ptr<Strategy> begin_sweep(const Problem& problem, const Tables& tables,
                                      Assignment start, SweepPlan plan, std::uint64_t seed) {
  return std::make_unique<Sweep>(problem, tables, std::move(start), std::move(plan), seed);
}

}  // namespace tilewright

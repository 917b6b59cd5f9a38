#include "search/sweep.hpp"

#include <algorithm>
#include <utility>

#include "base/filled.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"

namespace tilewright {
namespace {

constexpr std::size_t max_batch = 64;
constexpr int last_chance_rounds = 4;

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

}  // namespace

Sweep::Sweep(const Problem& problem, const Tables& tables, Canvas start, SweepPlan plan,
             std::uint64_t seed)
    : canvas_(std::move(start)),
      painter_{problem, tables, canvas_},
      plan_(std::move(plan)),
      wins_(plan_.rungs.size()),
      rungs_(plan_.rungs),
      undecided_(std::ranges::count(canvas_.tiles, no_tile)) {
  if (problem.likeness.exemplar && canvas_.origins.empty()) {
    canvas_.origins = filled(canvas_.tiles.size(), Origin{});
  }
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

Status Sweep::run(std::uint64_t work, std::uint64_t choices) {
  while (status_ == Status::running && counts_.work < work && choices > 0) {
    if (batch_.empty()) {
      if (counts_.choices >= choices) break;
      begin_batch();
    }
    const std::uint64_t per_block = tried_ == 0 ? UINT64_MAX : 1 + counts_.work / tried_;
    const std::size_t threads = plan_.workers.count();
    const std::uint64_t turns =
        std::min<std::uint64_t>((work - counts_.work) / per_block, max_batch);
    paint(std::min<std::size_t>((turns + 1) * threads, batch_.size() - painted_.size()));
    if (painted_.size() == batch_.size()) end_batch();
  }
  return status_;
}

void Sweep::begin_batch() {
  while (!queue_.empty() && batch_.size() < max_batch) {
    const Box reach = grown(queue_.front().block.box, painter_.reach(), painter_.lattice());
    const auto clashes = [&](const Task& task) {
      return overlap(task.block.box, reach, painter_.lattice());
    };
    if (std::ranges::any_of(batch_, clashes)) break;
    batch_.push_back(queue_.front());
    queue_.pop_front();
  }
}

void Sweep::paint(std::size_t blocks) {
  const std::size_t first = painted_.size();
  painted_.resize(first + blocks);
  parallel_for(blocks, plan_.workers, [&](std::size_t i) {
    const Block& block = batch_[first + i].block;
    const bool last_chance = !plan_.trial && split(block.box, plan_.smallest).empty();
    painted_[first + i] = painter_.solve(block, rungs_, last_chance ? last_chance_rounds : 1);
  });
  for (const Painted& painted : std::span(painted_).subspan(first)) {
    add_effort(counts_, painted.counts);
    for (const Cell cell : painted.conflicts) tell_of_conflict(cell);
    undecided_ -= painted.more_decided;
    ++tried_;
  }
}

void Sweep::end_batch() {
  std::vector<Task> retries;
  for (std::size_t i = 0; i < batch_.size() && status_ == Status::running; ++i) {
    const Painted& painted = painted_[i];
    counts_.choices += painted.more_chosen;
    if (painted.status != Status::solved) {
      for (const Cell cell : painted.conflicts) note_conflict(conflicts_, cell);
    }
    if (painted.status != Status::solved || painted.counts.restarts > 0) ++troubled_;
    if (painted.status == Status::solved) {
      learn(painted);
    } else if (painted.status == Status::impossible) {
      status_ = Status::impossible;
    } else {
      follow_up(batch_[i], retries);
    }
  }
  queue_.insert(queue_.begin(), retries.begin(), retries.end());
  planned_ += retries.size();
  batch_.clear();
  painted_.clear();
  if (status_ != Status::running) return;
  if (queue_.empty()) {
    status_ = undecided_ == 0 ? Status::solved : Status::gave_up;
  } else if (plan_.trial && troubled_ > 2 + tried_ / 8) {
    status_ = Status::gave_up;
  }
}

void Sweep::follow_up(const Task& failed, std::vector<Task>& tasks) {
  const auto& [box, core, seed] = failed.block;
  if (plan_.growths > 0 && !painter_.decided(core)) {
    if (failed.growths == plan_.growths) {
      status_ = painter_.hopeless(box) ? Status::impossible : Status::gave_up;
      return;
    }
    ++counts_.restarts;
    const Box larger =
        grown(box, std::max(plan_.overlap, 2) * (failed.growths + 1), painter_.lattice());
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
void Sweep::learn(const Painted& painted) {
  const auto winner = std::ranges::find(plan_.rungs, painted.tactic) - plan_.rungs.begin();
  ++wins_[winner];
  const auto best = std::ranges::max_element(wins_) - wins_.begin();
  rungs_ = plan_.rungs;
  std::rotate(rungs_.begin(), rungs_.begin() + best, rungs_.begin() + best + 1);
}

Tactic Sweep::tactic() const {
  return {rungs_.front().order, rungs_.front().scan, plan_.name};
}

double Sweep::progress() const {
  return static_cast<double>(tried_) / static_cast<double>(planned_);
}

Bitset Sweep::options(Cell cell) const {
  const Problem& problem = painter_.problem;
  const Tile tile = canvas_.tiles[cell] != no_tile ? canvas_.tiles[cell] : problem.fixed_tile(cell);
  if (tile == no_tile) return problem.zone(cell).allowed;
  Bitset only(problem.rules->tiles());
  only.insert(tile);
  return only;
}

}  // namespace tilewright

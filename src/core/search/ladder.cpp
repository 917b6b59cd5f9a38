#include "search/ladder.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {
namespace {

/// A stall is looked for at fixed counts of work, so that pauses cannot move it.
constexpr std::uint64_t check_interval = 1024;
/// The first pass of so many over the map may take longer than a stall does.
constexpr std::size_t many_constraints = 256;

}  // namespace

std::vector<Tactic> rungs_for(Tactic wanted, const Topology& topology) {
  const bool any_policy = wanted.on_conflict == OnConflict::automatic;
  const OnConflict policy = any_policy ? OnConflict::repair : wanted.on_conflict;
  const bool any_order = wanted.order == Order::automatic;
  std::vector<Tactic> rungs{{any_order ? Order::entropy : wanted.order, wanted.scan, policy}};
  if (any_order && policy != OnConflict::stop) {
    const Lattice* lattice = topology.lattice();
    // Where the map wraps, a fixed order has to close a seam, and is no surer than a fresh start.
    const bool wraps = lattice != nullptr && (lattice->wrap[0] || lattice->wrap[1]);
    const auto add = [&](Order order, Scan scan) {
      if (wraps) rungs.push_back({Order::entropy, {}, policy});
      rungs.push_back({order, scan, policy});
    };
    add(Order::ring, {});
    if (lattice != nullptr) {
      for (const bool backwards : {false, true}) {
        for (int axis = 0; axis < std::min(lattice->shape.dims, 2); ++axis) {
          add(Order::scanline, {axis, backwards});
        }
      }
    }
  }
  // Repair can prove nothing, so a complete search gets a turn in every round.
  if (any_policy) {
    rungs.push_back({any_order ? Order::fewest : wanted.order, wanted.scan, OnConflict::backtrack});
  }
  return rungs;
}

std::vector<Tactic> block_rungs(Order order, Scan scan, const Lattice& lattice) {
  if (order != Order::automatic) return {{order, scan, OnConflict::repair}};
  std::vector<Tactic> rungs{{Order::entropy, {}, OnConflict::repair}};
  for (int axis = 0; axis < std::min(lattice.shape.dims, 2); ++axis) {
    rungs.push_back({Order::scanline, {axis, false}, OnConflict::repair});
  }
  return rungs;
}

Ladder::Ladder(const Problem& problem, const Tables& tables, std::vector<Tactic> rungs,
               std::uint64_t seed, int rounds)
    : rungs_(std::move(rungs)), solver_(problem, tables, rungs_.front(), seed), rounds_(rounds) {
  solver_.allow_laziness();
  solver_.watch([this](const Wave&, Cell cell) {
    note_conflict(conflicts_, cell);
    tell_of_conflict(cell);
  });
}

Status Ladder::run(std::uint64_t work, std::uint64_t choices) {
  while (status_ == Status::running && counts().work < work) {
    const std::uint64_t pause = std::min(work, next_check_);
    status_ = solver_.run(pause, choices);
    if (counts().work < pause) break;
    if (status_ == Status::running && counts().work >= next_check_) {
      if (stalled()) status_ = climb();
      next_check_ = counts().work + check_interval;
    }
  }
  return status_;
}

bool Ladder::stalled() {
  if (solver_.retouching()) return false;
  if (!solver_.wave().lazy() && rungs_.size() == 1 && rounds_ == endless_rounds) return false;
  const Counts now = counts();
  if (solver_.starting() || solver_.decided() > most_decided_) {
    most_decided_ = solver_.decided();
    work_at_most_decided_ = now.work;
  }
  if (now.contradictions == at_rung_start_.contradictions &&
      solver_.wave().problem().constraints.size() >= many_constraints) {
    return false;
  }
  const int doublings = std::min(round_, 24);
  // One repair may cost a constraint a pass over the whole map.
  const std::uint64_t idle_work = (65'536 + 64 * solver_.wave().cells()) << doublings;
  if (now.work - work_at_most_decided_ > idle_work) return true;

  const std::uint64_t patience = (2048 + 3 * most_decided_) << doublings;
  switch (tactic().on_conflict) {
    case OnConflict::repair:
      return solver_.reopened() > patience;
    case OnConflict::backtrack:
      return (now.backtracks - at_rung_start_.backtracks) * 8 > patience;
    default:
      return now.restarts - at_rung_start_.restarts > (4U << doublings);
  }
}

/// A lazy wave may itself be why a tactic has stalled, so that tactic gets another turn.
Status Ladder::climb() {
  if (!solver_.wave().lazy()) {
    rung_ = (rung_ + 1) % rungs_.size();
    if (rung_ == 0 && ++round_ == rounds_) return Status::gave_up;
  }
  solver_.restart(rungs_[rung_]);
  at_rung_start_ = counts();
  most_decided_ = 0;
  work_at_most_decided_ = at_rung_start_.work;
  return Status::running;
}

double Ladder::progress() const {
  return static_cast<double>(solver_.decided()) / static_cast<double>(solver_.wave().cells());
}

std::vector<Tile> Ladder::tiles() const {
  std::vector<Tile> all(solver_.wave().cells());
  for (Cell cell = 0; cell < all.size(); ++cell) all[cell] = solver_.tile(cell);
  return all;
}

std::vector<Origin> Ladder::origins() const {
  std::vector<Origin> all(solver_.wave().problem().likeness.exemplar ? solver_.wave().cells() : 0);
  for (Cell cell = 0; cell < all.size(); ++cell) all[cell] = solver_.origin(cell);
  return all;
}

Bitset Ladder::options(Cell cell) const {
  return Bitset(solver_.wave().domain(cell));
}

}  // namespace tilewright

// Search::run takes the strategies in turn. The usual one is a Portfolio, which restarts the Solver
// with one tactic after another.
#include "search/search.hpp"

#include "search/healing/healing.hpp"
#include "search/portfolio.hpp"
#include "search/stages.hpp"

namespace tilewright {
namespace {

/// A stall is looked for at fixed counts of work, so that pauses cannot move it.
constexpr std::uint64_t check_interval = 1024;
/// The first pass of so many over the map may take longer than a stall does.
constexpr std::size_t many_constraints = 256;
/// Patience stops doubling before it could overflow.
constexpr int most_doublings = 24;

/// Without a time limit: some ten seconds, and enough to solve the map many times over.
std::uint64_t default_budget(const Problem& problem) {
  // Each constraint hears of each choice, and of each cell that another constraint narrows.
  const std::uint64_t constraints = problem.constraints.size();
  const std::uint64_t for_a_cell = 512 + 16 * constraints + constraints * constraints / 4;
  return work_for_seconds(*problem.rules, 10) + for_a_cell * problem.topology.cells();
}

}  // namespace

Search::Search(const Prepared& prepared, const SearchOptions& options,
               const Preferences* preferences)
    : prepared_(&prepared),
      preferences_(preferences),
      options_(options),
      longest_step_(work_for_seconds(*prepared.problem.rules, 1) / 100),
      budget_(options.time_limit ? UINT64_MAX : default_budget(prepared.problem)),
      stages_(stages_for(prepared, options, preferences)),
      may_improve_(true) {
  begin_next_stage();
}

Status Search::run(std::uint64_t work, bool may_choose) {
  const std::uint64_t pause = counts().work + std::clamp<std::uint64_t>(work, 1, longest_step_);
  const std::uint64_t max_choices = options_.max_choices.value_or(UINT64_MAX);
  while (status_ == Status::running && counts().work < pause) {
    const std::uint64_t budget = strategy_->bounded() ? UINT64_MAX : budget_;
    const std::uint64_t until = std::max(std::min(pause, budget), earlier_.work + 1);
    const Status status = strategy_->run(until - earlier_.work, may_choose ? max_choices : 0);
    if (status == Status::gave_up && begin_next_stage()) continue;
    if (status == Status::solved && begin_improving()) continue;
    if (status != Status::running) return status_ = status;

    const Counts now = counts();
    if (now.work >= budget) return status_ = Status::gave_up;
    const bool waits_to_choose = now.work < until;
    if (waits_to_choose && now.choices >= max_choices) return status_ = Status::stopped;
    if (waits_to_choose && !may_choose) break;
  }
  return status_;
}

/// Returns false if no further stage applies.
bool Search::begin_next_stage() {
  const bool is_restart = strategy_ != nullptr;
  while (next_stage_ < stages_.size()) {
    const std::uint64_t seed = derive_seed(options_.seed, next_stage_);
    if (!switch_to(stages_[next_stage_++](seed, earlier_))) continue;
    if (is_restart) ++earlier_.restarts;
    // They describe a map that is being thrown away.
    earlier_.blocks = earlier_.background_blocks = 0;
    return true;
  }
  return false;
}

/// The first solution may break more preferences than it must, or be blank. Returns false if it
/// will do.
bool Search::begin_improving() {
  if (!std::exchange(may_improve_, false)) return false;
  const std::uint64_t seed = derive_seed(options_.seed, stages_.size());
  next_stage_ = stages_.size();
  if (preferences_ != nullptr)
    return switch_to(break_fewer_preferences(*prepared_, *preferences_, *strategy_, seed));
  if (prepared_->problem.variety == Variety::any) return false;
  blank_ = unexpected_blank(prepared_->problem, tiles());
  return blank_ && switch_to(seek_variety(*prepared_, options_, *strategy_, *blank_));
}

bool Search::switch_to(std::unique_ptr<Strategy> next) {
  if (!next) return false;
  if (strategy_) add_effort(earlier_, strategy_->counts());
  strategy_ = std::move(next);
  strategy_->watch(watcher_);
  return true;
}

Counts Search::counts() const {
  Counts counts = strategy_->counts();
  add_effort(counts, earlier_);
  return counts;
}

std::optional<Cell> Search::conflict() const {
  const std::vector<Cell> cells = conflicts();
  return cells.empty() ? std::nullopt : std::optional(cells.back());
}

Portfolio::Portfolio(const Problem& problem, const Tables& tables, std::vector<Tactic> tactics,
                     std::uint64_t seed, int rounds)
    : tactics_(std::move(tactics)), solver_(problem, tables, tactics_[0], seed), rounds_(rounds) {
  solver_.allow_laziness();
  solver_.watch([this](const Wave&, Cell cell) { note_conflict(cell); });
}

Status Portfolio::run(std::uint64_t work, std::uint64_t choices) {
  while (status_ == Status::running && wave().work() < work) {
    const std::uint64_t pause = std::min(work, next_check_);
    status_ = solver_.run(pause, choices);
    if (wave().work() < pause) break;
    if (status_ == Status::running && wave().work() >= next_check_) {
      if (has_stalled()) status_ = restart();
      next_check_ = wave().work() + check_interval;
    }
  }
  return status_;
}

/// A tactic has stalled if it has long decided no more cells than before, or if it has taken back
/// several times as many as it ever had.
bool Portfolio::has_stalled() {
  const bool has_no_rival = !wave().lazy() && tactics_.size() == 1 && rounds_ == endless_rounds;
  if (has_no_rival || solver_.refining()) return false;
  const Counts now = counts();
  if (solver_.starting() || solver_.decided() > most_decided_) {
    most_decided_ = solver_.decided();
    work_at_most_decided_ = now.work;
  }
  if (now.contradictions == at_restart_.contradictions &&
      wave().problem().constraints.size() >= many_constraints) {
    return false;
  }
  const int doublings = std::min(round_, most_doublings);
  // One repair may cost a constraint a pass over the whole map.
  const std::uint64_t idle_work = (65'536 + 64 * wave().cells()) << doublings;
  if (now.work - work_at_most_decided_ > idle_work) return true;

  const std::uint64_t cells_to_lose = (2048 + 3 * most_decided_) << doublings;
  constexpr std::uint64_t cells_in_a_backtrack = 8;
  constexpr std::uint64_t restarts_to_lose = 4;
  switch (tactic().on_conflict) {
    case OnConflict::repair:
      return solver_.reopened() > cells_to_lose;
    case OnConflict::backtrack:
      return (now.backtracks - at_restart_.backtracks) * cells_in_a_backtrack > cells_to_lose;
    default:
      return now.restarts - at_restart_.restarts > restarts_to_lose << doublings;
  }
}

/// A lazy wave may itself be why a tactic has stalled, so that tactic gets another turn.
Status Portfolio::restart() {
  if (!wave().lazy()) {
    turn_ = (turn_ + 1) % tactics_.size();
    if (turn_ == 0 && ++round_ == rounds_) return Status::gave_up;
  }
  solver_.restart(tactics_[turn_]);
  at_restart_ = counts();
  most_decided_ = 0;
  work_at_most_decided_ = at_restart_.work;
  return Status::running;
}

}  // namespace tilewright

// RunState::step slices the work, `advance` gives each slice to the Search, and `accept` verifies.
#include "run/run.hpp"

#include <algorithm>
#include <set>

#include "base/checkpoint.hpp"
#include "base/endings.hpp"
#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "model/samples/exemplar_of.hpp"
#include "run/given_cells.hpp"
#include "run/internals.hpp"
#include "run/play_throughs.hpp"
#include "search/stages.hpp"
#include "search/strategy.hpp"

namespace tilewright {
namespace {

/// A search that gives up has used all its time, so its explanation gets a little more.
constexpr double share_to_explain = 0.05;
constexpr double most_seconds_to_explain = 0.1;
/// A step may run so far past the limit, since one that is cut short has less to tell.
constexpr double seconds_to_end_a_step = 0.1;

std::uint64_t decided_in(const Map& map) {
  return std::ranges::count_if(map.cells, [](std::int32_t cell) { return cell >= 0; });
}

Map blank_map(const Source& source) {
  const Grid& grid = source.grid();
  Map map{grid.shape, source.model().values, std::vector(grid.shape.cells(), Map::undecided)};
  for (std::size_t cell = 0; cell < grid.absent.size(); ++cell) {
    if (grid.absent[cell]) map.cells[cell] = Map::absent;
  }
  return map;
}

void count_cells(std::uint64_t decided, Report& report) {
  report.counts.choices = std::min(report.counts.choices, decided);
  report.forced = decided - report.counts.choices;
}

Report first_report(const Source& source, std::uint64_t seed) {
  const Grid& grid = source.grid();
  const std::vector<std::int32_t>& class_of = source.model().class_of;
  return {.seed = seed,
          .algorithm = source.content().steering.algorithm.value_or(newest_algorithm),
          .patterns = source.model().rules->tiles(),
          .cells = grid.shape.cells() - std::count(grid.absent.begin(), grid.absent.end(), true),
          .colour_classes = static_cast<int>(std::set(class_of.begin(), class_of.end()).size())};
}

/// This is known before any table for every cell has been built.
void require_memory_for(const RunPlan& plan) {
  const Source& source = *plan.source;
  const std::uint64_t constraints =
      std::ranges::count_if(source.content().steering.constraints, binds_whole_map) +
      std::ranges::count_if(source.content().steering.never, [&](const Painting& never) {
        return !fits_in_a_window(source.content(), never.map.shape);
      });
  require_memory(*source.model().rules,
                 {.cells = wave_shape(source.grid(), source.model()).cells(),
                  .policy = plan.options.on_conflict,
                  .indivisible = !source.grid().is_lattice() || constraints > 0,
                  .healing = !plan.former_cells.empty(),
                  .constraints = constraints});
}

}  // namespace

Result finished(RunPlan plan, const Progress& progress) {
  auto run = std::make_shared<RunState>(std::move(plan), progress);
  run->finish(progress);
  return Internals::result_of(std::move(run));
}

SearchOptions coarse_options(const SearchOptions& options) {
  SearchOptions coarse = side_search(options, derive_seed(options.seed, 1));
  coarse.time_limit = options.time_limit;
  return coarse;
}

RunState::RunState(RunPlan plan, const Progress& progress)
    : plan_(std::move(plan)),
      context_{.seed = options().seed},
      report_(first_report(source(), options().seed)) {
  const std::optional<double> limit = options().time_limit;
  if (limit && !(*limit > 0)) fail("time limit", "{} is not a number of seconds above 0", *limit);
  if (plan_.world) context_.origin = {plan_.area.x, plan_.area.y};
  const Ending ending = run_timed(progress, [this] { set_up(); });
  if (ending != Ending::finished) abandon(status_of(ending), {gave_up_message(ending, limit)});
}

RunState::RunState(std::shared_ptr<const Source> source, Map map, RunContext context,
                   Verdict verdict)
    : plan_{std::move(source), {.seed = context.seed.value_or(0)}},
      context_(std::move(context)),
      report_(first_report(*plan_.source, options().seed)),
      map_(std::move(map)) {
  note_solved(std::move(verdict));
}

void RunState::set_up() {
  if (plan_.world) {
    search_ = plan_.world->search(source(), plan_.area);
    return;
  }
  require_memory_for(plan_);
  if (!plan_.former_cells.empty()) {
    preferences_ = preferences_for(source().grid(), source().model(), plan_.former_cells);
  }
  if (source().coarse()) {
    coarse_ = std::make_unique<RunState>(RunPlan{source().coarse(), coarse_options(options())});
  } else {
    begin_search();
  }
  note_effort();
}

void RunState::begin_search() {
  prepared_ = source().prepared(options().instructions, context_);
  search_.emplace(*prepared_, options(), preferences_ ? &*preferences_ : nullptr);
  search_->watch([this](Cell cell) { ++contradictions_[cell]; });
}

Status RunState::step(std::uint64_t work, const Progress& progress) {
  while (status() == Status::running) {
    const std::uint64_t slice = std::min(work, work_slice);
    take_slice(slice, true, progress);
    work -= slice;
    if (work == 0) break;
  }
  return status();
}

void RunState::take_slice(std::uint64_t work, bool choosing, const Progress& progress) {
  Status reached = Status::running;
  const auto go_on = [&] {
    in_mid_step_ = true;
    reached = advance(work, choosing);
    note_effort();
    report_.tactic = search_ ? search_->tactic() : coarse_->report().tactic;
    if (reached == Status::solved) accept();
    in_mid_step_ = false;
  };
  const Ending ending = in_mid_step_ ? Ending::cancelled : run_timed(progress, go_on);
  if (ending == Ending::cancelled || (ending == Ending::out_of_time && reached == Status::solved)) {
    abandon(status_of(ending), {gave_up_message(ending, options().time_limit)});
    return;
  }
  if (reached == Status::running && seconds_left() == 0.0) reached = Status::gave_up;
  if (reached != Status::running && reached != Status::solved)
    abandon(reached, explain(reached, progress));
}

Status RunState::advance(std::uint64_t work, bool choosing) {
  if (search_) return choosing ? search_->step(work) : search_->settle(work);
  if (coarse_->step(work) != Status::solved) return coarse_->status();
  context_.coarse = coarse_->map();
  begin_search();
  return Status::running;
}

void RunState::accept() {
  const std::vector<Tile> tiles = search_->tiles();
  const std::vector<Origin> origins = origins_for_shading();
  // The search's memory is freed before the map's is taken.
  search_.reset();
  map_ = spell(tiles, origins);
  prepared_.reset();
  preferences_.reset();
  plan_.world.reset();
  note_solved(source().verify(map_, context_));
}

void RunState::note_solved(Verdict verdict) {
  report_.plays = play_throughs(source().content(), map_.shape, verdict.plays);
  plays_ = std::move(verdict.plays);
  report_.pairs_checked = verdict.pairs_checked;
  report_.status = Status::solved;
  count_cells(report_.cells, report_);
}

Status RunState::choose(std::uint64_t choices, const Progress& progress) {
  propagate(progress);
  for (; choices > 0 && status() == Status::running; --choices) {
    take_slice(1, true, progress);
    propagate(progress);
  }
  return status();
}

void RunState::propagate(const Progress& progress) {
  while (status() == Status::running) {
    const std::uint64_t before = report_.counts.work;
    take_slice(work_slice, false, progress);
    if (report_.counts.work == before) return;
  }
}

void RunState::note_effort() {
  report_.counts = search_ ? search_->counts() : Counts{};
  if (coarse_) add_effort(report_.counts, coarse_->report().counts);
  add_effort(report_.counts, plan_.former_effort);
}

void RunState::run_aside(const std::function<void()>& work) {
  const Stopwatch stopwatch;
  work();
  plan_.seconds_used += stopwatch.seconds();
}

Patience RunState::patience(std::optional<double> seconds, const Progress& progress) const {
  if (!progress) return {seconds};
  return {seconds, [this, &progress] { return progress(this->progress()); }};
}

Ending RunState::run_timed(const Progress& progress, const std::function<void()>& work) {
  std::optional<double> seconds = seconds_left();
  if (seconds) *seconds += seconds_to_end_a_step;
  const Stopwatch stopwatch;
  const Ending ending = run_within(patience(seconds, progress), work);
  const double passed = stopwatch.seconds();
  report_.seconds += passed;
  plan_.seconds_used += passed;
  return ending;
}

std::optional<double> RunState::seconds_left() const {
  if (!options().time_limit) return std::nullopt;
  return std::max(*options().time_limit - plan_.seconds_used, 0.0);
}

Report RunState::report_so_far() const {
  Report report = report_;
  if (status() == Status::running) count_cells(decided_in(snapshot()), report);
  return report;
}

double RunState::progress() const {
  if (search_) return search_->progress();
  const bool is_filled = !map_.cells.empty() && (in_mid_step_ || status() == Status::solved);
  return is_filled ? 1 : 0;
}

Map RunState::snapshot() const {
  if (!map_.cells.empty()) return map_;
  return search_ ? spell(search_->tiles(), origins_for_shading()) : blank_map(source());
}

std::vector<Origin> RunState::origins_for_shading() const {
  return source().model().class_of.empty() ? std::vector<Origin>() : search_->origins();
}

Map RunState::spell(std::span<const Tile> tiles, std::span<const Origin> origins) const {
  const std::optional<Grid> open =
      context_.origin ? std::optional(with_open_edges(source().grid())) : std::nullopt;
  const Grid& grid = open ? *open : source().grid();
  Map map = read_out(grid, source().model(), tiles);
  if (origins.empty()) return map;
  shade(source().content(), grid, source().model(), *source().likeness().exemplar, origins, map);
  restore_shades(source().content(), source().model(), plan_.former_cells, map);
  return map;
}

Failure RunState::explain(Status status, const Progress& progress) const {
  const std::optional<double> limit = options().time_limit;
  if (status == Status::stopped) {
    return {
        fmt::format("unfinished after {} choices, as asked", options().max_choices.value_or(0))};
  }
  std::optional<double> seconds = seconds_left();
  if (seconds && limit && status == Status::gave_up) {
    seconds = std::max(*seconds, std::min(*limit * share_to_explain, most_seconds_to_explain));
  }
  if (search_ && plan_.world)
    return plan_.world->explain(*search_, plan_.area, patience(seconds, progress));
  if (search_) {
    return explain_search({source().compiled(), context_, *prepared_, options(), *search_},
                          patience(seconds, progress));
  }
  const Report& coarse = coarse_->report();
  if (coarse.status == Status::running || coarse.status == Status::solved) {
    return {gave_up_message(Ending::out_of_time, limit)};
  }
  return {
      fmt::format("in the coarse map {}: {}", source().coarse()->content().place, coarse.message),
      {.clash = coarse.explanation.clash, .minimal = coarse.explanation.minimal}};
}

void RunState::abandon(Status status, Failure failure) {
  map_ = snapshot();
  report_.status = failure.is_proof ? Status::impossible : status;
  report_.message = std::move(failure.message);
  report_.explanation = std::move(failure.explanation);
  clashing_ = std::move(failure.clashing);
  count_cells(decided_in(map_), report_);
}

}  // namespace tilewright

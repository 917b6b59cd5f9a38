#include "engine/attempt.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "engine/endings.hpp"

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

int classes_in(const Model& model) {
  return static_cast<int>(std::set(model.class_of.begin(), model.class_of.end()).size());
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

}  // namespace

Attempt::Attempt(const std::shared_ptr<const Source>& source, const SearchOptions& options,
                 FormerMap former)
    : Attempt(source, options, [&] { return fill_map(source, options, former); }) {
  former_cells_ = std::move(former.cells);
}

Attempt::Attempt(std::shared_ptr<const Source> source, const SearchOptions& options,
                 const std::function<std::unique_ptr<Filling>()>& make_filling,
                 const Progress& progress, double seconds_used)
    : source_(std::move(source)),
      options_(options),
      context_{.seed = options.seed},
      used_(seconds_used) {
  if (options.time_limit && !(*options.time_limit > 0)) {
    fail("time limit", "{} is not a number of seconds above 0", *options.time_limit);
  }
  const Grid& grid = source_->grid();
  report_ = {.seed = options.seed,
             .algorithm = source_->content().steering.algorithm.value_or(newest_algorithm),
             .patterns = source_->model().rules->tiles(),
             .cells = grid.shape.cells() - std::count(grid.absent.begin(), grid.absent.end(), true),
             .colour_classes = classes_in(source_->model())};
  const Ending ending = run_timed(progress, [&] { filling_ = make_filling(); });
  if (ending != Ending::finished) {
    abandon(Status::gave_up, {gave_up_message(ending, options.time_limit)});
    return;
  }
  contradictions_ = filling_->contradictions();
  report_.counts = filling_->counts();
}

Status Attempt::step(std::uint64_t work, const Progress& progress) {
  while (status() == Status::running) {
    const std::uint64_t part = std::min(work, work_slice);
    work_on(&Filling::step, part, progress);
    work -= part;
    if (work == 0) break;
  }
  return status();
}

void Attempt::choose(std::uint64_t choices, const Progress& progress) {
  settle(progress);
  for (; choices > 0 && status() == Status::running; --choices) {
    work_on(&Filling::step, 1, progress);
    settle(progress);
  }
}

void Attempt::run_aside(const std::function<void()>& work) {
  const Stopwatch stopwatch;
  work();
  used_ += stopwatch.seconds();
}

void Attempt::settle(const Progress& progress) {
  while (status() == Status::running) {
    const std::uint64_t before = report_.counts.work;
    work_on(&Filling::settle, work_slice, progress);
    if (report_.counts.work == before) return;
  }
}

void Attempt::work_on(Status (Filling::*advance)(std::uint64_t), std::uint64_t work,
                      const Progress& progress) {
  Status reached = Status::running;
  const auto take_step = [&] {
    in_mid_step_ = true;
    reached = std::invoke(advance, *filling_, work);
    report_.counts = filling_->counts();
    report_.tactic = filling_->tactic();
    if (reached == Status::solved) accept();
    in_mid_step_ = false;
  };
  const Ending ending = in_mid_step_ ? Ending::cancelled : run_timed(progress, take_step);
  if (ending == Ending::cancelled || (ending == Ending::out_of_time && reached == Status::solved)) {
    abandon(Status::gave_up, {gave_up_message(ending, options_.time_limit)});
    return;
  }
  if (reached == Status::running && seconds_left() == 0.0) reached = Status::gave_up;
  if (reached != Status::running && reached != Status::solved) {
    abandon(reached, explain(reached, progress));
  }
}

Patience Attempt::patience(std::optional<double> seconds, const Progress& progress) const {
  if (!progress) return {seconds};
  return {seconds, [this, &progress] { return progress(this->progress()); }};
}

Ending Attempt::run_timed(const Progress& progress, const std::function<void()>& work) {
  std::optional<double> seconds = seconds_left();
  if (seconds) *seconds += seconds_to_end_a_step;
  const Stopwatch stopwatch;
  const Ending ending = run_within(patience(seconds, progress), work);
  const double passed = stopwatch.seconds();
  report_.seconds += passed;
  used_ += passed;
  return ending;
}

double Attempt::progress() const {
  if (filling_) return filling_->progress();
  return in_mid_step_ || status() == Status::solved ? 1 : 0;
}

std::optional<double> Attempt::seconds_left() const {
  if (!options_.time_limit) return std::nullopt;
  return std::max(*options_.time_limit - used_, 0.0);
}

Map Attempt::snapshot() const {
  return status() == Status::running && filling_ ? filling_->map() : map_;
}

Report Attempt::report_so_far() const {
  Report report = report_;
  if (status() == Status::running) count_cells(decided_in(snapshot()), report);
  return report;
}

Image Attempt::picture(int scale, bool blend) const {
  const Style style = source_->style(scale);
  if (!filling_) return draw_map(map_, style);
  if (blend) return draw_map(snapshot(), style, filling_->mix());
  Image picture = draw_map(snapshot(), style);
  back_with(picture, {0, 0, 0, 255});
  return picture;
}

Image Attempt::still(int scale, bool blend) const {
  if (const auto draw = source_->files().draw; draw != nullptr && !filling_) {
    return draw(*source_, map_, scale);
  }
  constexpr int margin = 4;
  const Grid& grid = source_->grid();
  if (grid.shape.dims <= 2 || spins(grid)) return picture(scale, blend);
  return cropped(picture(scale, blend), margin * scale);
}

std::optional<Mosaic> Attempt::mosaic(int scale) const {
  if (status() != Status::solved || source_->files().draw != nullptr) return std::nullopt;
  return mosaic_of(map_, source_->style(scale));
}

void Attempt::accept() {
  context_ = filling_->context();
  map_ = std::exchange(filling_, nullptr)->take_map();
  report_.pairs_checked = source_->verify(map_, context_);
  report_.status = Status::solved;
  count_cells(report_.cells, report_);
}

Failure Attempt::explain(Status status, const Progress& progress) const {
  if (status == Status::stopped) {
    return {fmt::format("unfinished after {} choices, as asked", options_.max_choices.value_or(0))};
  }
  std::optional<double> seconds = seconds_left();
  if (seconds && status == Status::gave_up) {
    seconds = std::max(*seconds,
                       std::min(*options_.time_limit * share_to_explain, most_seconds_to_explain));
  }
  return filling_->explain(patience(seconds, progress));
}

void Attempt::abandon(Status status, Failure failure) {
  if (filling_) {
    context_ = filling_->context();
    map_ = filling_->map();
  } else if (map_.cells.empty()) {
    map_ = blank_map(*source_);
  }
  report_.status = failure.is_proof ? Status::impossible : status;
  report_.message = std::move(failure.message);
  report_.explanation = std::move(failure.explanation);
  clashing_ = std::move(failure.clashing);
  count_cells(decided_in(map_), report_);
}

}  // namespace tilewright

#include "engine/attempt.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/fail.hpp"

namespace tilewright {
namespace {

/// A search that gives up has used all its time, so its explanation gets this share of it again.
constexpr double share_to_explain = 0.05;

std::uint64_t decided_in(const Map& map) {
  return std::ranges::count_if(map.cells, [](std::int32_t cell) { return cell >= 0; });
}

int classes_in(const Model& model) {
  return static_cast<int>(std::set(model.class_of.begin(), model.class_of.end()).size());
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
                 const std::function<std::unique_ptr<Filling>()>& make_filling)
    : source_(std::move(source)), options_(options) {
  if (options.time_limit && !(*options.time_limit > 0)) {
    fail("time limit", "{} is not a number of seconds above 0", *options.time_limit);
  }
  const Clock::time_point start = Clock::now();
  filling_ = make_filling();
  contradictions_ = filling_->contradictions();
  const Grid& grid = source_->grid();
  report_ = {.seed = options.seed,
             .algorithm = source_->recipe().steering.algorithm.value_or(newest_algorithm),
             .patterns = source_->model().rules->tiles(),
             .cells = grid.shape.cells() - std::count(grid.absent.begin(), grid.absent.end(), true),
             .counts = filling_->counts(),
             .colour_classes = classes_in(source_->model())};
  charge_time_since(start);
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

void Attempt::choose(std::uint64_t choices, const Progress& go_on) {
  settle(go_on);
  for (; choices > 0 && status() == Status::running && go_on(progress()); --choices) {
    work_on(&Filling::step, 1, go_on);
    settle(go_on);
  }
}

void Attempt::settle(const Progress& go_on) {
  while (status() == Status::running && go_on(progress())) {
    const std::uint64_t before = report_.counts.work;
    work_on(&Filling::settle, work_slice, go_on);
    if (report_.counts.work == before) return;
  }
}

void Attempt::work_on(Status (Filling::*advance)(std::uint64_t), std::uint64_t work,
                      const Progress& progress) {
  const Clock::time_point start = Clock::now();
  Status reached = std::invoke(advance, *filling_, work);
  report_.counts = filling_->counts();
  report_.tactic = filling_->tactic();
  if (reached == Status::solved) accept();
  charge_time_since(start);

  if (reached == Status::running && seconds_left() == 0.0) reached = Status::gave_up;
  if (reached != Status::running && reached != Status::solved) {
    abandon(reached, explain(reached, progress));
  }
}

void Attempt::finish(const Progress& progress, std::uint64_t work) {
  while (status() == Status::running) {
    if (progress && !progress(this->progress())) {
      abandon(Status::gave_up, {cancelled});
    } else {
      step(work, progress);
    }
  }
}

double Attempt::progress() const {
  return filling_ ? filling_->progress() : 1;
}

std::optional<double> Attempt::seconds_left() const {
  if (!options_.time_limit) return std::nullopt;
  return std::max(*options_.time_limit - report_.seconds, 0.0);
}

Map Attempt::snapshot() const {
  return status() == Status::running ? filling_->map() : map_;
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

void Attempt::charge_time_since(Clock::time_point start) {
  report_.seconds += std::chrono::duration<double>(Clock::now() - start).count();
}

void Attempt::accept() {
  // Should anything here throw or object, a caller who goes on must not find this solved.
  report_.status = Status::gave_up;
  occasion_ = filling_->occasion();
  map_ = std::exchange(filling_, nullptr)->take_map();
  report_.pairs_checked = source_->verify(map_, occasion_);
  report_.status = Status::solved;
  count_cells(report_.cells, report_);
}

Failure Attempt::explain(Status status, const Progress& progress) const {
  if (status == Status::stopped) {
    return {fmt::format("unfinished after {} choices, as asked", options_.max_choices.value_or(0))};
  }
  std::optional<double> seconds = seconds_left();
  if (seconds && status == Status::gave_up) {
    seconds = std::max(*seconds, *options_.time_limit * share_to_explain);
  }
  return filling_->explain(
      Allowance(0, seconds, [&] { return !progress || progress(this->progress()); }));
}

void Attempt::abandon(Status status, Failure failure) {
  occasion_ = filling_->occasion();
  map_ = filling_->map();
  report_.status = status;
  report_.message = std::move(failure.message);
  report_.explanation = std::move(failure.explanation);
  clashing_ = std::move(failure.clashing);
  count_cells(decided_in(map_), report_);
}

}  // namespace tilewright

#include "files/produce.hpp"

#include <algorithm>
#include <deque>
#include <optional>

#include "base/checkpoint.hpp"
#include "engine/census.hpp"
#include "engine/endings.hpp"
#include "files/film.hpp"
#include "tilewright/error.hpp"

namespace tilewright {
namespace {

/// An output on its way to its file. It is opened before the search, so that a place that cannot be
/// written is found first.
class PendingFile {
 public:
  PendingFile(const Attempt& attempt, const Destination& output, OutputSet& set)
      : attempt_(attempt),
        output_(output),
        file_(set.open(output.path)),
        beside_(set.beside(output.path)) {
    if (output.format->is_film()) film_.emplace(attempt, output, file_.sink());
  }

  [[nodiscard]] std::uint64_t interval() const { return film_ ? film_->interval() : work_slice; }

  void watch() {
    if (film_) film_->watch();
  }

  void complete() {
    if (film_) {
      film_->finish();
    } else {
      output_.format->encode(attempt_, output_, file_.sink(), beside_);
    }
  }

 private:
  const Attempt& attempt_;
  const Destination& output_;
  OutputFile& file_;
  CompanionSink beside_;
  std::optional<Film> film_;
};

void finish_watched(Attempt& attempt, std::deque<PendingFile>& files, const Progress& progress) {
  std::uint64_t interval = work_slice;
  for (const PendingFile& file : files) interval = std::min(interval, file.interval());
  while (attempt.status() == Status::running) {
    attempt.run_aside([&] {
      for (PendingFile& file : files) file.watch();
    });
    attempt.step(interval, progress);
  }
}

bool has_failed(const Report& report) {
  return report.status == Status::impossible || report.status == Status::gave_up;
}

void search_and_write(Attempt& attempt, const Wishes& wishes, const Progress& progress,
                      Outcome& outcome) {
  const Source& source = attempt.source();
  if (wishes.explanation) OutputSet(inputs_of(source)).check(wishes.explanation->path);
  std::optional<OutputSet> set(std::in_place, spared_by_results(source), wishes.users);
  std::deque<PendingFile> files;
  for (const Destination& output : wishes.outputs) files.emplace_back(attempt, output, *set);
  finish_watched(attempt, files, progress);
  if (has_failed(attempt.report())) {
    files.clear();
    set.emplace(inputs_of(source));
    if (wishes.explanation && progress(attempt.progress())) {
      files.emplace_back(attempt, *wishes.explanation, *set);
    }
  }
  attempt.run_aside([&] {
    for (PendingFile& file : files) file.complete();
  });
  // The count comes last, since it uses all the time that is left.
  if (wishes.solutions) outcome.solutions = count_solutions(attempt, *wishes.solutions, {});
  outcome.files = set->commit();
}

Report report_of(Attempt& attempt, const Wishes& wishes, const Progress& progress,
                 Outcome& outcome) {
  const Ending ending =
      run_within({with_grace(attempt.seconds_left()), [&] { return progress(attempt.progress()); }},
                 [&] { search_and_write(attempt, wishes, progress, outcome); });
  Report report = attempt.report();
  if (ending != Ending::finished && !has_failed(report)) {
    give_up(report, ending, attempt.options().time_limit);
  }
  return report;
}

}  // namespace

Outcome produce(const Source& source, const std::function<Attempt()>& start, const Wishes& wishes,
                const Progress& progress) {
  Outcome outcome;
  try {
    for (const Destination& output : wishes.outputs) check_format(source, output);
    if (wishes.explanation) check_format(source, *wishes.explanation);
    if (wishes.solutions) check_countable(source);
    Attempt attempt = start();
    outcome.report = report_of(attempt, wishes, progress, outcome);
  } catch (const InputError& error) {
    outcome.error = error.what();
  }
  return outcome;
}

}  // namespace tilewright

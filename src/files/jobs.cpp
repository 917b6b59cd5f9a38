// The results of one generator for a row of seeds. run_job calls `produce` for each seed, which
// steps a run in `finish_watched` and then writes its files.
#include "files/jobs.hpp"

#include <deque>
#include <limits>

#include "base/checkpoint.hpp"
#include "base/endings.hpp"
#include "base/fail.hpp"
#include "files/film.hpp"
#include "files/in_order.hpp"
#include "run/internals.hpp"
#include "run/world.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view seed_mark = "{seed}";

Deliverables deliverables_of(const Job& job, std::uint64_t seed) {
  Deliverables wanted{.solutions = job.solutions};
  for (const fs::path& pattern : job.outputs) {
    wanted.outputs.push_back({path_for(pattern, seed), job.scale});
  }
  if (job.explanation) {
    wanted.explanation = explanation_destination(path_for(*job.explanation, seed), job.scale);
  }
  return wanted;
}

void check_names(const Job& job) {
  check_seeds(job.search.seed, job.count, job.outputs);
  if (!job.explanation) return;
  check_seeds(job.search.seed, job.count, {*job.explanation});
  for (const fs::path& path : job.outputs) {
    if (path.lexically_normal() == job.explanation->lexically_normal()) {
      fail(path.string(),
           "a failure leaves an output as it was, so its picture needs another name");
    }
  }
}

/// An output on its way to its file. It is opened before the search, so that a place that cannot be
/// written is found first.
class PendingFile {
 public:
  PendingFile(const RunState& run, const Destination& output, OutputSet& set)
      : run_(run), output_(output), file_(set.open(output.path)), beside_(set.beside(output.path)) {
    if (output.format->is_film()) film_.emplace(run, output, file_.sink());
  }

  [[nodiscard]] std::uint64_t interval() const { return film_ ? film_->interval() : work_slice; }

  void watch() {
    if (film_) film_->watch();
  }

  void complete() {
    if (film_) {
      film_->finish();
    } else {
      output_.format->encode(run_, output_, file_.sink(), beside_);
    }
  }

 private:
  const RunState& run_;
  const Destination& output_;
  OutputFile& file_;
  CompanionSink beside_;
  std::optional<Film> film_;
};

void finish_watched(RunState& run, std::deque<PendingFile>& files, const Progress& progress) {
  std::uint64_t interval = work_slice;
  for (const PendingFile& file : files) interval = std::min(interval, file.interval());
  while (run.status() == Status::running) {
    run.run_aside([&] {
      for (PendingFile& file : files) file.watch();
    });
    run.step(interval, progress);
  }
}

void search_and_write(RunState& run, const Deliverables& wanted, const Progress& progress,
                      Outcome& outcome) {
  const Source& source = run.source();
  if (wanted.explanation) OutputSet(inputs_of(source)).check(wanted.explanation->path);
  std::optional<OutputSet> set(std::in_place, spared_by_results(source), wanted.users);
  std::deque<PendingFile> files;
  for (const Destination& output : wanted.outputs) files.emplace_back(run, output, *set);
  finish_watched(run, files, progress);
  if (has_failed(run.status())) {
    files.clear();
    set.emplace(inputs_of(source));
    if (wanted.explanation && progress(run.progress())) {
      files.emplace_back(run, *wanted.explanation, *set);
    }
  }
  run.run_aside([&] {
    for (PendingFile& file : files) file.complete();
  });
  // The count comes last, since it uses all the time that is left.
  if (wanted.solutions) outcome.solutions = count_solutions(run, *wanted.solutions, {});
  outcome.files = set->commit();
}

Report report_of(RunState& run, const Deliverables& wanted, const Progress& progress,
                 Outcome& outcome) {
  const Ending ending =
      run_within({with_grace(run.seconds_left()), [&] { return progress(run.progress()); }},
                 [&] { search_and_write(run, wanted, progress, outcome); });
  Report report = run.report();
  if (ending != Ending::finished && !has_failed(report.status)) {
    cut_short(report, ending, run.options().time_limit);
  }
  return report;
}

}  // namespace

fs::path path_for(const fs::path& pattern, std::uint64_t seed) {
  std::string path = pattern.string();
  for (std::size_t at = 0; (at = path.find(seed_mark, at)) != std::string::npos;) {
    path.replace(at, seed_mark.size(), std::to_string(seed));
  }
  return path;
}

void check_seeds(std::uint64_t first, std::uint64_t count, const std::vector<fs::path>& paths) {
  if (count <= 1) return;
  if (count - 1 > std::numeric_limits<std::uint64_t>::max() - first) {
    fail("count", "{} seeds from {} run past the largest", count, first);
  }
  for (const fs::path& path : paths) {
    if (path.string().find(seed_mark) == std::string::npos) {
      fail(path.string(), "{} results would overwrite each other; put {} in the name", count,
           seed_mark);
    }
  }
}

Outcome produce(RunPlan plan, const Deliverables& wanted, const Progress& progress) {
  const Source& source = *plan.source;
  Outcome outcome;
  try {
    for (const Destination& output : wanted.outputs) check_format(source, output);
    if (wanted.explanation) check_format(source, *wanted.explanation);
    if (wanted.solutions) check_countable(source);
    RunState run(std::move(plan), progress);
    outcome.report = report_of(run, wanted, progress, outcome);
  } catch (const InputError& error) {
    outcome.error = error.what();
  }
  return outcome;
}

void run_job(const Generator& generator, const Job& job, const Monitor& monitor) {
  const std::shared_ptr<const Source>& source = Internals::source_of(generator);
  check_names(job);
  std::optional<Area> area;
  if (job.region) area = area_of(*source, *job.region);
  const std::shared_ptr<const Source> written = area ? source_of_area(*source, *area) : source;
  // What is wrong for every seed is said once. A folder may be one seed's own.
  for (const Destination& output : deliverables_of(job, job.search.seed).outputs) {
    check_format(*written, output);
  }

  const auto users = std::make_shared<CompanionUsers>();
  const Task task = [&](std::uint64_t index, int threads, const Progress& progress) {
    SearchOptions search = job.search;
    search.seed += index;
    search.threads = threads;
    RunPlan plan{
        .source = written, .options = search, .seconds_used = index == 0 ? job.seconds_used : 0};
    if (area) {
      plan.world = std::make_shared<const SeededWorld>(source, search, WorldOptions{}.cache_bytes);
      plan.area = *area;
    }
    Deliverables wanted = deliverables_of(job, search.seed);
    wanted.users = users;
    return std::vector{produce(std::move(plan), wanted, progress)};
  };
  run_in_order(job.count, workers_of(job.search), task, monitor);
}

}  // namespace tilewright

// The way from the command to the search. run_job calls `produce` for each seed, which opens the
// files, calls RunState::step until the run ends, and writes them.
#include "files/jobs.hpp"

#include <algorithm>
#include <list>

#include "base/endings.hpp"
#include "base/fail.hpp"
#include "files/film.hpp"
#include "run/internals.hpp"

namespace tilewright {
namespace {

void check_names(const Job& job);
Deliverables deliverables_of(const Job& job, std::uint64_t seed);
void search_and_write(RunState& run, const Deliverables& wanted, const Progress& progress,
                      Outcome& outcome);

}  // namespace

void run_job(const Generator& generator, const Job& job, const Monitor& monitor) {
  const std::shared_ptr<const Source>& source = Internals::source_of(generator);
  check_names(job);
  std::optional<Area> area;
  if (job.region) area = area_of(*source, *job.region);
  const std::shared_ptr<const Source> written = area ? source_of_area(*source, *area) : source;
  // What is wrong for every seed is said once. A folder may be one seed's own.
  for (const Destination& output : deliverables_of(job, job.search.seed).outputs) {
    output.check(*written);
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

Outcome produce(RunPlan plan, const Deliverables& wanted, const Progress& progress) {
  const Source& source = *plan.source;
  Outcome outcome;
  try {
    for (const Destination& output : wanted.outputs) output.check(source);
    if (wanted.explanation) wanted.explanation->check(source);
    if (wanted.solutions) check_countable(source);
    RunState run(std::move(plan), progress);
    const Ending ending =
        run_within({with_grace(run.seconds_left()), [&] { return progress(run.progress()); }},
                   [&] { search_and_write(run, wanted, progress, outcome); });
    outcome.report = run.report();
    if (ending != Ending::finished && !has_failed(run.status())) {
      cut_short(*outcome.report, ending, run.options().time_limit);
    }
  } catch (const InputError& error) {
    outcome.error = error.what();
  }
  return outcome;
}

namespace {

void search_and_write(RunState& run, const Deliverables& wanted, const Progress& progress,
                      Outcome& outcome) {
  // The files are opened first, so that a place that cannot be written costs no search.
  if (wanted.explanation) OutputSet(inputs_of(run.source())).check(wanted.explanation->path);
  std::optional<OutputSet> set(std::in_place, spared_by_results(run.source()), wanted.users);
  std::vector<OpenOutput> outputs;
  std::list<Film> films;
  std::uint64_t interval = work_slice;
  for (const Destination& destination : wanted.outputs) {
    OpenOutput output = open_output(*set, destination);
    if (output.format->is_film) {
      interval = std::min(interval, films.emplace_back(run, output).interval());
    } else {
      outputs.push_back(std::move(output));
    }
  }

  while (run.status() == Status::running) {
    run.run_aside([&] { std::ranges::for_each(films, &Film::watch); });
    run.step(interval, progress);
  }

  if (has_failed(run.status())) {
    films.clear();
    outputs.clear();
    set.emplace(inputs_of(run.source()));
    if (wanted.explanation && progress(run.progress())) {
      outputs.push_back(open_output(*set, *wanted.explanation));
    }
  }
  run.run_aside([&] {
    for (Film& film : films) film.finish();
    for (const OpenOutput& output : outputs) output.format->write(run, output);
  });
  // The count comes last, since it uses all the time that is left.
  if (wanted.solutions) outcome.solutions = count_solutions(run, *wanted.solutions, {});
  outcome.files = set->commit();
}

Deliverables deliverables_of(const Job& job, std::uint64_t seed) {
  Deliverables wanted{.solutions = job.solutions};
  for (const fs::path& pattern : job.outputs) {
    wanted.outputs.push_back({path_for(pattern, seed), job.scale});
  }
  if (job.play) wanted.outputs.push_back(play_destination(path_for(*job.play, seed), job.scale));
  if (job.explanation) {
    wanted.explanation = explanation_destination(path_for(*job.explanation, seed), job.scale);
  }
  return wanted;
}

void check_names(const Job& job) {
  for (const fs::path& path : job.outputs) {
    if (!job.play || path.lexically_normal() != job.play->lexically_normal()) continue;
    fail(path.string(), "this is an output too, so the picture of the way needs another name");
  }
  std::vector<fs::path> outputs = job.outputs;
  if (job.play) outputs.push_back(*job.play);
  check_seeds(job.search.seed, job.count, outputs);
  if (!job.explanation) return;
  check_seeds(job.search.seed, job.count, {*job.explanation});
  for (const fs::path& path : outputs) {
    if (path.lexically_normal() == job.explanation->lexically_normal()) {
      fail(path.string(),
           "a failure leaves an output as it was, so its picture needs another name");
    }
  }
}

}  // namespace

}  // namespace tilewright

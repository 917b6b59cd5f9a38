#include "files/produce.hpp"

#include <algorithm>
#include <deque>
#include <exception>
#include <optional>

#include "engine/census.hpp"
#include "files/film.hpp"
#include "formats/files.hpp"
#include "tilewright/error.hpp"

namespace tilewright {
namespace {

/// Thrown from a sink, so that a cancelled job does not wait for a large file.
struct WritingCancelled : std::exception {};

/// An output on its way to its file. It is opened before the search, so that a place that cannot be
/// written is found first.
class PendingFile {
 public:
  PendingFile(const Attempt& attempt, const Destination& output, const Progress& progress)
      : attempt_(attempt), output_(output), progress_(progress), file_(output.path) {
    if (output.format->is_film()) film_.emplace(attempt, output, sink());
  }

  [[nodiscard]] std::uint64_t interval() const { return film_ ? film_->interval() : work_slice; }

  void watch() {
    if (film_) film_->watch();
  }

  void complete() {
    if (film_) {
      film_->finish();
    } else {
      output_.format->encode(attempt_, output_, sink(),
                             companions_of(file_, output_.path, inputs_of(attempt_.source())));
    }
    file_.close();
  }

  const std::filesystem::path& commit() {
    file_.commit();
    return output_.path;
  }

 private:
  Sink sink() {
    return [this](std::string_view bytes) {
      if (!progress_(attempt_.progress())) throw WritingCancelled();
      file_.write(bytes);
    };
  }

  const Attempt& attempt_;
  const Destination& output_;
  const Progress& progress_;
  OutputFile file_;
  std::optional<Film> film_;
};

void finish_watched(Attempt& attempt, std::deque<PendingFile>& files, const Progress& progress) {
  std::uint64_t interval = work_slice;
  for (const PendingFile& file : files) interval = std::min(interval, file.interval());
  const auto watch = [&](double share) {
    for (PendingFile& file : files) file.watch();
    return progress(share);
  };
  attempt.finish(watch, interval);
}

bool has_failed(const Report& report) {
  return report.status == Status::impossible || report.status == Status::gave_up;
}

void search_and_write(Attempt& attempt, const Wishes& wishes, const Progress& progress,
                      Outcome& outcome) {
  std::deque<PendingFile> files;
  for (const Destination& output : wishes.outputs) files.emplace_back(attempt, output, progress);
  finish_watched(attempt, files, progress);
  if (has_failed(attempt.report())) {
    files.clear();
    if (wishes.explanation && progress(attempt.progress())) {
      files.emplace_back(attempt, *wishes.explanation, progress);
    }
  }
  if (wishes.solutions) outcome.solutions = count_solutions(attempt, *wishes.solutions, progress);
  for (PendingFile& file : files) file.complete();
  for (PendingFile& file : files) outcome.files.push_back(file.commit());
}

Report report_of(Attempt& attempt, const Wishes& wishes, const Progress& progress,
                 Outcome& outcome) {
  try {
    search_and_write(attempt, wishes, progress, outcome);
  } catch (const WritingCancelled&) {
    Report report = attempt.report();
    if (has_failed(report)) return report;
    report.status = Status::gave_up;
    report.message = Attempt::cancelled;
    return report;
  }
  return attempt.report();
}

}  // namespace

Outcome produce(const Source& source, const std::function<Attempt()>& start, const Wishes& wishes,
                const Progress& progress) {
  Outcome outcome;
  try {
    for (const Destination& output : wishes.outputs) check_output(source, output);
    if (wishes.explanation) check_output(source, *wishes.explanation);
    if (wishes.solutions) check_countable(source);
    Attempt attempt = start();
    outcome.report = report_of(attempt, wishes, progress, outcome);
  } catch (const InputError& error) {
    outcome.error = error.what();
  }
  return outcome;
}

}  // namespace tilewright

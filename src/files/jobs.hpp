// What the three kinds of job share.
#pragma once

#include "base/parallel.hpp"
#include "files/format_table.hpp"
#include "formats/gumin/gumin.hpp"
#include "tilewright/jobs.hpp"

namespace tilewright {

/// What is wanted of one run.
struct Deliverables {
  /// Written if it is solved, or stopped as asked.
  std::vector<Destination> outputs;
  /// Written if it is not.
  std::optional<Destination> explanation;
  /// See Job::solutions.
  std::optional<std::uint64_t> solutions;
  /// Shared by the results of a job.
  std::shared_ptr<CompanionUsers> users;
};

/// Takes a new run to its end, and writes what is wanted. No file takes its place until all are
/// complete. An InputError becomes the outcome's `error`.
Outcome produce(RunPlan plan, const Deliverables& wanted, const Progress& progress);

/// One of many tasks: its number, the threads that it may use itself, and how it shows progress.
using Task =
    std::function<std::vector<Outcome>(std::uint64_t index, int threads, const Progress& progress)>;

/// Runs tasks 0 to count - 1 side by side, and tells the monitor their outcomes in that order. A
/// lone task has all the threads. After a cancel or an exception no more are started.
void run_in_order(std::uint64_t count, const Workers& workers, const Task& task,
                  const Monitor& monitor);

/// The input of a batch's entry, with its options and its ground.
Content load_recipe(const BatchEntry& entry);

/// Puts the seed in place of "{seed}".
fs::path path_for(const fs::path& pattern, std::uint64_t seed);
/// Fails unless there are so many seeds from the first on, and each gets paths of its own.
void check_seeds(std::uint64_t first, std::uint64_t count, const std::vector<fs::path>& paths);

}  // namespace tilewright

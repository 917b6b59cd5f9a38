// What the three kinds of job share.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "files/outputs.hpp"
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

/// Puts the seed in place of "{seed}".
std::filesystem::path path_for(const std::filesystem::path& pattern, std::uint64_t seed);
/// Fails unless there are so many seeds from the first on, and each gets paths of its own.
void check_seeds(std::uint64_t first, std::uint64_t count,
                 const std::vector<std::filesystem::path>& paths);

}  // namespace tilewright

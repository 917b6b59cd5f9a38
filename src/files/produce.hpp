#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "engine/jobs.hpp"
#include "files/outputs.hpp"

namespace tilewright {

/// What is wanted of one attempt.
struct Wishes {
  /// Written if it is solved, or stopped as asked.
  std::vector<Destination> outputs;
  /// Written if it is not.
  std::optional<Destination> explanation;
  /// See Job::solutions.
  std::optional<std::uint64_t> solutions;
  /// Shared by the results of a job.
  std::shared_ptr<CompanionUsers> users;
};

/// Starts an attempt on `source`, takes it to its end and grants the wishes. No file takes its
/// place until all are complete. An InputError becomes the outcome's `error`.
Outcome produce(const Source& source, const std::function<Attempt()>& start, const Wishes& wishes,
                const Progress& progress);

}  // namespace tilewright

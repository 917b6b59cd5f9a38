#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/parallel.hpp"
#include "tilewright/jobs.hpp"

namespace tilewright {

/// One of many tasks: its number, the threads that it may use itself, and how it shows progress.
using Task =
    std::function<std::vector<Outcome>(std::uint64_t index, int threads, const Progress& progress)>;

/// Runs tasks 0 to count - 1 side by side, and tells the monitor their outcomes in that order. A
/// lone task has all the threads. After a cancel or an exception no more are started.
void run_in_order(std::uint64_t count, const Workers& workers, const Task& task,
                  const Monitor& monitor);

}  // namespace tilewright

// All work on other threads goes through here.
#pragma once

#include <cstddef>
#include <functional>

#include "tilewright/search.hpp"

namespace tilewright {

/// The threads that a piece of work may use.
struct Workers {
  int threads = 1;  ///< 0 is one for each processor
  TaskHook hook;    ///< without one, threads are started as needed

  [[nodiscard]] std::size_t count() const;
};

inline Workers workers_of(const SearchOptions& options) {
  return {options.threads, options.task_hook};
}

/// The options for another search on the same machine.
inline SearchOptions side_search(const SearchOptions& options, std::uint64_t seed) {
  return {.seed = seed,
          .threads = options.threads,
          .instructions = options.instructions,
          .task_hook = options.task_hook};
}

/// Calls `job(i)` for each i below `jobs`, on the calling thread and on other workers. If one
/// throws, or the caller's patience runs out, the others end at their next checkpoint.
void parallel_for(std::size_t jobs, const Workers& workers,
                  const std::function<void(std::size_t)>& job);

}  // namespace tilewright

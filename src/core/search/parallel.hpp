#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <thread>

namespace tilewright {

/// 0 threads is one for each processor.
inline std::size_t thread_count(int threads) {
  static const std::size_t processors = std::max(std::thread::hardware_concurrency(), 1U);
  return threads > 0 ? threads : processors;
}

/// Calls `job(i)` for each i below `jobs`, on the calling thread and up to `threads - 1` more. If
/// one throws, or the caller's patience runs out, the others end at their next checkpoint.
void parallel_for(std::size_t jobs, int threads, const std::function<void(std::size_t)>& job);

}  // namespace tilewright

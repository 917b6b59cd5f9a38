#include "search/parallel.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <tuple>
#include <vector>

#include "base/checkpoint.hpp"

namespace tilewright {

void parallel_for(std::size_t jobs, int threads, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> wanted = true;
  const auto take_jobs = [&] {
    for (std::size_t i = next++; i < jobs; i = next++) {
      checkpoint();
      job(i);
    }
  };
  const auto ending_all_on_failure = [&](const std::function<void()>& part) {
    try {
      std::ignore = run_within({.go_on = [&] { return wanted.load(); }}, part);
    } catch (...) {
      wanted = false;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  ending_all_on_failure([&] {
    for (std::size_t i = 1; i < std::min(thread_count(threads), jobs); ++i) {
      // Where no thread can be had, as in WebAssembly, this one is left to do all the work.
      others.push_back(std::async(std::launch::async | std::launch::deferred,
                                  [&] { ending_all_on_failure(take_jobs); }));
    }
    take_jobs();
    // Only this thread knows the caller's patience, so it looks on while the others finish.
    constexpr std::chrono::milliseconds glance(10);
    for (const std::future<void>& other : others) {
      while (other.wait_for(glance) == std::future_status::timeout) checkpoint();
    }
  });
  for (std::future<void>& other : others) other.get();
}

}  // namespace tilewright

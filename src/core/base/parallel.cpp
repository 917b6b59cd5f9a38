#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

/// The threads that share some jobs. It outlives the jobs, since a hook may start a task late.
class WorkerGroup {
 public:
  /// Does a part of the work, unless that is over and `part` is gone. Keeps the first exception for
  /// `join`.
  void take_part(const std::function<void()>* part) noexcept {
    if (!enter()) return;
    std::exception_ptr thrown;
    try {
      std::ignore = run_within({.go_on = [this] { return wanted_.load(); }}, *part);
    } catch (...) {
      thrown = std::current_exception();
    }
    const std::scoped_lock lock(mutex_);
    if (thrown && wanted_.exchange(false)) failure_ = thrown;
    thrown = nullptr;
    if (--at_work_ == 0) idle_.notify_all();
  }

  /// Waits for those at work. Only this thread knows the caller's patience, so it looks on.
  void join() {
    constexpr std::chrono::milliseconds glance(10);
    const std::function<void()> look_on = [] { checkpoint(); };
    std::unique_lock lock(mutex_);
    while (!idle_.wait_for(lock, glance, [this] { return at_work_ == 0; })) {
      lock.unlock();
      take_part(&look_on);
      lock.lock();
    }
    is_over_ = true;
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  bool enter() {
    const std::scoped_lock lock(mutex_);
    if (!is_over_) ++at_work_;
    return !is_over_;
  }

  std::mutex mutex_;
  std::condition_variable idle_;
  int at_work_ = 0;
  bool is_over_ = false;
  std::atomic<bool> wanted_ = true;
  std::exception_ptr failure_;
};

}  // namespace

std::size_t Workers::count() const {
  static const std::size_t processors = std::max(std::thread::hardware_concurrency(), 1U);
  return threads > 0 ? threads : processors;
}

void parallel_for(std::size_t jobs, const Workers& workers,
                  const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const std::function<void()> take_jobs = [&] {
    for (std::size_t i = next++; i < jobs; i = next++) {
      checkpoint();
      job(i);
    }
  };
  const auto group = std::make_shared<WorkerGroup>();
  const auto help = [group, part = &take_jobs] { group->take_part(part); };
  std::vector<std::future<void>> own_threads;
  const std::function<void()> lead = [&] {
    for (std::size_t i = 1; i < std::min(workers.count(), jobs); ++i) {
      if (workers.hook) {
        workers.hook(help);
      } else {
        // Where no thread can be had, as in WebAssembly, this one is left to do all the work.
        own_threads.push_back(std::async(std::launch::async | std::launch::deferred, help));
      }
    }
    take_jobs();
  };
  group->take_part(&lead);
  group->join();
}

}  // namespace tilewright

#include "files/in_order.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace tilewright {
namespace {

class Queue {
 public:
  Queue(std::uint64_t count, const Task& task, const Monitor& monitor)
      : count_(count), task_(task), monitor_(monitor) {}

  void work(int threads) {
    while (const std::optional<std::uint64_t> index = take()) {
      double shown = 0;
      const Progress progress = [&](double share) {
        return advance(share - std::exchange(shown, share));
      };
      deliver(*index, task_(*index, threads, progress));
      progress(1);
    }
  }

 private:
  std::optional<std::uint64_t> take() {
    const std::scoped_lock lock(mutex_);
    if (stopping_ || started_ == count_) return std::nullopt;
    return started_++;
  }

  bool advance(double tasks) {
    const std::scoped_lock lock(mutex_);
    done_ += tasks;
    if (!stopping_ && monitor_.progress) {
      stopping_ = !monitor_.progress(std::clamp(done_ / static_cast<double>(count_), 0.0, 1.0));
    }
    return !stopping_;
  }

  void deliver(std::uint64_t index, std::vector<Outcome> outcomes) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(index, std::move(outcomes));
    while (const auto next = waiting_.extract(delivered_)) {
      ++delivered_;
      if (monitor_.done) std::ranges::for_each(next.mapped(), std::cref(monitor_.done));
    }
  }

  const std::uint64_t count_;
  const Task& task_;
  const Monitor& monitor_;

  std::mutex mutex_;
  std::uint64_t started_ = 0;
  std::uint64_t delivered_ = 0;
  double done_ = 0;
  bool stopping_ = false;
  std::map<std::uint64_t, std::vector<Outcome>> waiting_;
};

}  // namespace

void run_in_order(std::uint64_t count, const Workers& workers, const Task& task,
                  const Monitor& monitor) {
  Queue queue(count, task, monitor);
  if (count == 1) return queue.work(workers.threads);
  // Threads past the processors would only hold more searches in memory at once.
  const auto lanes = std::min<std::uint64_t>({workers.count(), Workers{0}.count(), count});
  parallel_for(lanes, workers, [&](std::size_t /*lane*/) { queue.work(1); });
}

}  // namespace tilewright

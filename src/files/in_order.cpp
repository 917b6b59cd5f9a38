// A row of seeds: their threads, and the names of their files.
#include <algorithm>

#include "base/fail.hpp"
#include "files/jobs.hpp"

namespace tilewright {

constexpr std::string_view seed_mark = "{seed}";

fs::path path_for(const fs::path& pattern, std::uint64_t seed) {
  std::string path = pattern.string();
  for (std::size_t at = 0; (at = path.find(seed_mark, at)) != std::string::npos;) {
    path.replace(at, seed_mark.size(), std::to_string(seed));
  }
  return path;
}

void check_seeds(std::uint64_t first, std::uint64_t count, const std::vector<fs::path>& paths) {
  if (count <= 1) return;
  if (count - 1 > UINT64_MAX - first) {
    fail("count", "{} seeds from {} run past the largest", count, first);
  }
  for (const fs::path& path : paths) {
    if (path.string().find(seed_mark) == std::string::npos) {
      fail(path.string(), "{} results would overwrite each other; put {} in the name", count,
           seed_mark);
    }
  }
}

void run_in_order(std::uint64_t count, const Workers& workers, const Task& task,
                  const Monitor& monitor) {
  std::mutex mutex;
  std::uint64_t started = 0;
  std::uint64_t delivered = 0;
  double tasks_done = 0;
  bool stopping = false;
  std::map<std::uint64_t, std::vector<Outcome>> waiting;

  const auto take = [&] {
    const std::scoped_lock lock(mutex);
    return stopping || started == count ? std::nullopt : std::optional(started++);
  };
  const auto advance = [&](double tasks) {
    const std::scoped_lock lock(mutex);
    tasks_done += tasks;
    if (!stopping && monitor.progress) {
      stopping = !monitor.progress(std::clamp(tasks_done / static_cast<double>(count), 0.0, 1.0));
    }
    return !stopping;
  };
  const auto deliver = [&](std::uint64_t index, std::vector<Outcome> outcomes) {
    const std::scoped_lock lock(mutex);
    waiting.emplace(index, std::move(outcomes));
    while (const auto next = waiting.extract(delivered)) {
      ++delivered;
      if (monitor.done) std::ranges::for_each(next.mapped(), std::cref(monitor.done));
    }
  };
  const auto work = [&](int threads) {
    while (const std::optional<std::uint64_t> index = take()) {
      double shown = 0;
      const Progress progress = [&](double share) {
        return advance(share - std::exchange(shown, share));
      };
      deliver(*index, task(*index, threads, progress));
      progress(1);
    }
  };

  if (count == 1) return work(workers.threads);
  // Threads past the processors would only hold more searches in memory at once.
  const auto lanes = std::min<std::uint64_t>({workers.count(), Workers{0}.count(), count});
  parallel_for(lanes, workers, [&](std::size_t /*lane*/) { work(1); });
}

}  // namespace tilewright

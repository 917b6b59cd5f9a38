// How long work answers to a time limit and to cancelling. Its loops pass checkpoints, which throw
// once the patience of any `run_within` on this thread has run out. So they must not be passed
// in a destructor, or under a C library's frames.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <vector>

#include "tilewright/patience.hpp"

namespace tilewright {

/// Reads the clock, and so suits a step of some microseconds or more.
void checkpoint();

/// For a step that takes about so many visits to a cell or a word. It reads the clock only once
/// they add up.
void checkpoint(std::size_t visits);

/// For each turn of a tight loop.
inline void checkpoint_at_turn(std::size_t turn) {
  constexpr std::size_t turns = 4096;
  if (turn % turns == turns - 1) checkpoint(turns);
}

/// So many copies of a value. The largest maps and pictures take seconds to fill, so it passes
/// checkpoints.
template <typename T>
std::vector<T> filled(std::size_t count, const T& value) {
  constexpr std::size_t at_a_time = 1 << 20;
  std::vector<T> values;
  values.reserve(count);
  while (values.size() < count) {
    const std::size_t more = std::min(count - values.size(), at_a_time);
    checkpoint(more);
    values.insert(values.end(), more, value);
  }
  return values;
}

/// Calls a function of the user's, through which no checkpoint may unwind.
void run_undisturbed(const std::function<void()>& call);

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
};

}  // namespace tilewright

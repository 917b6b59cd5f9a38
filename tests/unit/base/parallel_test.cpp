#include "base/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <thread>

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

/// Two jobs on two threads, of which the caller's does `own`, and the other `other`.
void side_by_side(const std::function<void()>& own, const std::function<void()>& other) {
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<int> started = 0;
  parallel_for(2, {2}, [&](std::size_t) {
    for (++started; started < 2;) checkpoint();
    std::this_thread::get_id() == caller ? own() : other();
  });
}

[[noreturn]] void spin() {
  for (;;) checkpoint();
}

TEST(Parallel, OtherThreadsEndWithTheCallersPatienceWhichOnlyItIsAskedFor) {
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> waiting = false;
  const auto go_on = [&] {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    return !waiting;
  };
  EXPECT_EQ(run_within({.go_on = go_on}, [&] { side_by_side([&] { waiting = true; }, spin); }),
            Ending::cancelled);
}

TEST(Parallel, AnExceptionOnEitherThreadEndsTheOtherAndReachesTheCaller) {
  const auto fail = [] { throw std::domain_error("planted"); };
  EXPECT_THROW(side_by_side(fail, spin), std::domain_error);
  EXPECT_THROW(side_by_side(spin, fail), std::domain_error);
}

TEST(Parallel, AHookThatStartsItsTasksTooLateHoldsNothingUp) {
  std::vector<std::function<void()>> held;
  int done = 0;
  const Workers busy_pool{3, [&](std::function<void()> task) { held.push_back(std::move(task)); }};
  parallel_for(5, busy_pool, [&](std::size_t) { ++done; });
  ASSERT_EQ(held.size(), 2);
  for (const auto& task : held) task();
  EXPECT_EQ(done, 5);
}

TEST(Parallel, AHookMayRunItsTasksAtOnceOrThrow) {
  int done = 0;
  parallel_for(5, {2, [](const auto& task) { task(); }}, [&](std::size_t) { ++done; });
  EXPECT_EQ(done, 5);
  const Workers full_pool{2, [](const auto&) { throw std::domain_error("planted"); }};
  EXPECT_THROW(parallel_for(5, full_pool, [](std::size_t) {}), std::domain_error);
}

}  // namespace
}  // namespace tilewright

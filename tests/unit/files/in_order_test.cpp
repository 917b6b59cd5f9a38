#include "files/jobs.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>

namespace tilewright {
namespace {

TEST(InOrder, OutcomesArriveInTheOrderOfTheirTasks) {
  std::vector<std::string> expected;
  for (int index = 0; index < 500; ++index) expected.push_back(std::to_string(index));
  const Task task = [](std::uint64_t index, int threads, const Progress&) {
    EXPECT_EQ(threads, 1);
    if (index % 7 == 0) std::this_thread::yield();
    return std::vector<Outcome>{{.entry = std::to_string(index)}};
  };
  std::vector<std::string> seen;
  run_in_order(expected.size(), {4}, task,
               {.done = [&](const Outcome& outcome) { seen.push_back(outcome.entry); }});
  EXPECT_EQ(seen, expected);
}

TEST(InOrder, ALoneTaskHasAllTheThreads) {
  int given = 0;
  const Task task = [&](std::uint64_t, int threads, const Progress&) {
    given = threads;
    return std::vector<Outcome>{};
  };
  run_in_order(1, {6}, task, {});
  EXPECT_EQ(given, 6);
}

TEST(InOrder, NoTaskStartsAfterACancel) {
  int started = 0;
  const Task task = [&](std::uint64_t, int, const Progress&) {
    ++started;
    return std::vector<Outcome>{};
  };
  run_in_order(100, {1}, task, {.progress = [](double share) { return share < 0.025; }});
  EXPECT_EQ(started, 3);
}

TEST(InOrder, AnExceptionOnAnyThreadReachesTheCaller) {
  const Task task = [](std::uint64_t index, int, const Progress&) {
    if (index == 40) throw std::domain_error("planted");
    return std::vector<Outcome>{};
  };
  EXPECT_THROW(run_in_order(100, {2}, task, {}), std::domain_error);
}

}  // namespace
}  // namespace tilewright

#include "base/checkpoint.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <tuple>

namespace tilewright {
namespace {

[[noreturn]] void go_on_for_ever() {
  for (std::size_t turn = 0;; ++turn) checkpoint_at_turn(turn);
}

/// Agrees to start, and to nothing more.
Patience once() {
  return {.go_on = [asked = 0]() mutable { return ++asked == 1; }};
}

TEST(Patience, WorkThatEndsByItselfIsFinished) {
  EXPECT_EQ(run_within({3600, [] { return true; }}, [] { checkpoint(); }), Ending::finished);
}

TEST(Patience, NothingStartsOnceItHasRunOut) {
  const auto never = [] { ADD_FAILURE(); };
  EXPECT_EQ(run_within({0}, never), Ending::out_of_time);
  EXPECT_EQ(run_within({.go_on = [] { return false; }}, never), Ending::cancelled);
}

TEST(Patience, EndsALoopAndThenHoldsNoLonger) {
  EXPECT_EQ(run_within({0.001}, go_on_for_ever), Ending::out_of_time);
  EXPECT_EQ(run_within(once(), go_on_for_ever), Ending::cancelled);
  EXPECT_NO_THROW(checkpoint());
}

TEST(Patience, AnOuterOneUnwindsThroughAnInnerOne) {
  const auto nested = [] {
    std::ignore = run_within({3600}, go_on_for_ever);
    ADD_FAILURE();
  };
  EXPECT_EQ(run_within(once(), nested), Ending::cancelled);
}

TEST(Patience, AnInnerOneLeavesTheOuterOneAlone) {
  const auto nested = [] { EXPECT_EQ(run_within(once(), go_on_for_ever), Ending::cancelled); };
  EXPECT_EQ(run_within({3600}, nested), Ending::finished);
}

TEST(Patience, OnlyErrorsOfItsOwnMakingAreKeptIn) {
  EXPECT_THROW(std::ignore = run_within({3600}, [] { throw std::domain_error("planted"); }),
               std::domain_error);
  const auto rewording = [] {
    try {
      go_on_for_ever();
    } catch (const std::exception& error) {
      throw std::domain_error(error.what());
    }
  };
  EXPECT_EQ(run_within(once(), rewording), Ending::cancelled);
}

TEST(Patience, NothingUnwindsThroughTheUsersFunctions) {
  bool returned = false;
  const auto work = [&] {
    try {
      go_on_for_ever();
    } catch (const std::exception&) {
      run_undisturbed([] { checkpoint(); });
      returned = true;
    }
  };
  EXPECT_EQ(run_within(once(), work), Ending::cancelled);
  EXPECT_TRUE(returned);
}

}  // namespace
}  // namespace tilewright

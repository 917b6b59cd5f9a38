#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/names.hpp"
#include "run/internals.hpp"
#include "run/recipes.hpp"
#include "tilewright/options.hpp"

namespace tilewright {
namespace {

TEST(Generator, AResultIsVerifiedAndOutlivesItsGenerator) {
  const Result result = generator_of(two_tiles({4, 3}, true)).generate({.seed = 5});
  ASSERT_TRUE(result.solved());
  EXPECT_EQ(result.size(), (std::vector{4, 3}));
  EXPECT_EQ(std::ranges::count(result.cells(), 0), 6);
  EXPECT_EQ(result.tiles()[1], "white");
  EXPECT_EQ(result.picture().width, 64);

  const Report& report = result.report();
  EXPECT_EQ(report.seed, 5);
  EXPECT_EQ(report.patterns, 2);
  EXPECT_EQ(report.counts.choices, 1);
  EXPECT_EQ(report.forced, 11);
  EXPECT_EQ(report.pairs_checked, 17);
}

TEST(Generator, AResultThatBreaksTheRecipeIsAnInternalError) {
  // The fault is planted by giving the solver looser rules than the verifier has.
  const auto source = std::make_shared<Source>(two_tiles({8, 8}, true));
  const_cast<Model&>(source->model()).rules = build_model(two_tiles({8, 8}, false)).rules;
  tilewright::Run run = Internals::generator_of(source).start({});
  EXPECT_THROW(run.finish(), InternalError);
  EXPECT_FALSE(run.finish().solved());
}

TEST(Run, StepsGiveTheSameCellsAsOneGo) {
  const Generator generator = generator_of(two_tiles({12, 12}, false));
  tilewright::Run run = generator.start({.seed = 9});
  int steps = 1;
  while (run.step(1) == Status::running) ++steps;
  EXPECT_GT(steps, 10);
  EXPECT_EQ(run.progress(), 1);
  EXPECT_EQ(run.cells(), cells_of(generator.generate({.seed = 9})));
  EXPECT_NE(run.cells(), cells_of(generator.generate({.seed = 10})));
}

TEST(Run, StopsAsAskedAndBlendsTheRestByWeight) {
  const Result result = generator_of(two_tiles({6, 6}, false)).generate({.max_choices = 10});
  EXPECT_EQ(result.report().status, Status::stopped);
  EXPECT_EQ(std::ranges::count(result.cells(), Result::undecided), 26);
  EXPECT_EQ(result.report().counts.choices + result.report().forced, 10);
  const Picture picture = result.picture();
  EXPECT_EQ(std::set(picture.rgba.begin(), picture.rgba.end()),
            (std::set<std::uint8_t>{0, 64, 255}));
}

TEST(Run, CancellingGivesUp) {
  const Result result =
      generator_of(two_tiles({6, 6}, false)).generate({}, [](double) { return false; });
  EXPECT_EQ(result.report().status, Status::cancelled);
  EXPECT_TRUE(says(result, "cancelled"));
}

TEST(Run, ATimeLimitThatHasPassedGivesUpAndProvesNothing) {
  tilewright::Run run = generator_of(two_tiles({64, 64}, false)).start({.time_limit = 1e-12});
  EXPECT_EQ(run.step(1), Status::gave_up);
  EXPECT_TRUE(says(run.finish(), "time limit"));
  EXPECT_TRUE(says(run.finish(), "nothing is proved"));
}

TEST(Run, CancelledBeforeItsSetUpHasUndecidedCells) {
  const Result result =
      generator_of(two_tiles({6, 6}, false)).generate({}, [](double) { return false; });
  EXPECT_EQ(cells_of(result), std::vector(36, Result::undecided));
  EXPECT_EQ(result.report().forced, 0);
  EXPECT_FALSE(result.picture().rgba.empty());
}

TEST(Run, CutShortAnywhereItGivesUpOrEndsAsItWouldHave) {
  const Generator generator = generator_of(slopes({64, 64}, 4));
  const std::vector<std::int32_t> whole = cells_of(generator.generate({.seed = 1}));
  Ending ending = Ending::out_of_time;
  for (double seconds = 1e-6; ending != Ending::finished; seconds *= 2) {
    tilewright::Run run = generator.start({.seed = 1});
    ending = run_within({seconds}, [&] { run.step(UINT64_MAX); });
    EXPECT_EQ(run.cells().size(), whole.size());
    const Result result = run.finish();
    EXPECT_TRUE(result.solved() ? cells_of(result) == whole : says(result, "cancelled"));
  }
}

TEST(Generator, KeepsTheCellsItIsGivenAndRollsTheRestAgain) {
  const Generator generator = generator_of(slopes({10, 10}, 4));
  const std::vector<std::int32_t> first = cells_of(generator.generate({.seed = 1}));
  std::vector<std::int32_t> kept = first;
  std::fill(kept.begin() + 50, kept.end(), Result::undecided);
  const std::vector<std::int32_t> second = cells_of(generator.keeping(kept).generate({.seed = 2}));
  EXPECT_TRUE(std::equal(first.begin(), first.begin() + 50, second.begin()));
  EXPECT_NE(first, second);

  kept[0] = 4;
  EXPECT_THROW(static_cast<void>(generator.keeping(kept)), InputError);
  EXPECT_THROW(static_cast<void>(generator.keeping({})), InputError);
}

TEST(Result, CountsItsSolutions) {
  const Result any = generator_of(two_tiles({3, 2}, false)).generate({});
  EXPECT_EQ(to_text(any.count_solutions(1000)), "exactly 64 solutions");
  EXPECT_EQ(to_text(any.count_solutions(63)), "more than 63 solutions");
  const SolutionCount cancelled = any.count_solutions(1000, [](double) { return false; });
  EXPECT_FALSE(cancelled.exact || cancelled.more);
}

TEST(Names, ReadBackAsTheyAreWritten) {
  EXPECT_EQ(name_of(OnConflict::stop), "stop");
  EXPECT_EQ(name_of(Status::stopped), "stopped");
  const auto search = [](const char* json) { return parse_options(json).search; };
  EXPECT_EQ(search(R"({"order": "ring"})").order, Order::ring);
  EXPECT_EQ(search(R"({"instructions": "avx512"})").instructions, Instructions::avx512);
  EXPECT_EQ(search(R"({"scan": "-z"})").scan, (Scan{2, true}));
  EXPECT_EQ(name_of(search(R"({"scan": "+y"})").scan), "y");
  EXPECT_THROW(search(R"({"order": "rign"})"), InputError);
}

}  // namespace
}  // namespace tilewright

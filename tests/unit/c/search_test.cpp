#include <algorithm>
#include <array>
#include <future>
#include <limits>
#include <span>
#include <thread>
#include <tuple>

#include "c/calls.hpp"

namespace tilewright::c {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Too large to be finished between two calls for progress.
constexpr const char* wide_map = R"({"size": [600, 600], "on_conflict": "repair"})";

Owned<tw_run> start(const tw_generator* generator, std::uint64_t seed) {
  return make<tw_run>(tw_run_start, generator, seed, nullptr);
}

void expect_cancelled(const tw_result* result) {
  EXPECT_EQ(status_of(result), TW_CANCELLED);
  EXPECT_EQ(text(tw_result_message, result), "cancelled");
}

TEST(CRun, StepsToTheCellsOfOneGoAndOutlivesItsGenerator) {
  const Owned run = start(from_recipe(shore), 9);
  EXPECT_EQ(ask<tw_status>(tw_run_step, run, 0), TW_RUNNING);
  EXPECT_THAT(cells_so_far(run), testing::Each(TW_UNDECIDED));
  int steps = 1;
  while (ask<tw_status>(tw_run_step, run, 1) == TW_RUNNING) ++steps;
  EXPECT_GT(steps, 10);
  EXPECT_EQ(ask<double>(tw_run_status, run, nullptr), 1);

  const Owned whole = generate(from_recipe(shore), 9);
  EXPECT_EQ(cells_so_far(run), cells_of(whole));
  EXPECT_EQ(cells_of(finish(run)), cells_of(whole));
  EXPECT_EQ(draw(tw_run_picture, run, 2).rgba, draw(tw_result_picture, whole, 2).rgba);
}

TEST(CRun, TakesPinsAfterItsEndAndLeavesEarlierResultsAlone) {
  const Owned generator = from_recipe(shore);
  const Owned run = start(generator, 1);
  const Owned first = finish(run);
  const Numbers before = cells_of(first);
  EXPECT_THAT([&] { call(tw_run_pin, run, R"([{"at": [0, 0], "tiles": "see"}])"); },
              is_bad_input("'sea'"));
  EXPECT_EQ(cells_so_far(run), before);

  const bool was_sea = before[0] == sea;
  call(tw_run_pin, run,
       was_sea ? R"([{"at": [0, 0], "tiles": "grass"}])" : R"([{"at": [0, 0], "tiles": "sea"}])");
  const Numbers after = cells_of(finish(run));
  EXPECT_EQ(after[0], was_sea ? grass : sea);
  EXPECT_TRUE(keeps_rules(generator, after));
  EXPECT_EQ(cells_of(first), before);
}

TEST(CRun, ACancellationEndsItOnceAndPinsReviveIt) {
  const Owned run = start(from_recipe(shore), 1);
  tw_run_cancel(run);
  EXPECT_EQ(ask<tw_status>(tw_run_step, run, 1), TW_CANCELLED);
  expect_cancelled(finish(run));
  call(tw_run_pin, run, "[]");
  EXPECT_EQ(status_of(finish(run)), TW_SOLVED);
}

TEST(CRun, ACallbackCancelsByReturningZero) {
  std::vector<double> shares;
  const tw_progress until_begun = [](double share, void* user) -> std::int32_t {
    auto& heard = *static_cast<std::vector<double>*>(user);
    heard.push_back(share);
    return share == 0;
  };
  expect_cancelled(
      make<tw_result>(tw_generate, from_recipe(shore, wide_map), 1, nullptr, until_begun, &shares));
  EXPECT_EQ(std::ranges::count(shares, 0), std::ssize(shares) - 1);
  EXPECT_LT(shares.back(), 1);
}

TEST(CRun, AnotherThreadCancelsIt) {
  const Owned run = start(from_recipe(shore, wide_map), 1);
  const tw_progress cancel_from_afar = [](double, void* user) -> std::int32_t {
    std::thread(tw_run_cancel, static_cast<tw_run*>(user)).join();
    return 1;
  };
  expect_cancelled(
      make<tw_result>(tw_run_finish, run, cancel_from_afar, static_cast<tw_run*>(run)));
}

TEST(CCanceller, HearsProgressAndThenCancelsEveryCall) {
  tw_canceller* flag = nullptr;
  const auto progress = ask<tw_progress>(tw_canceller_new, &flag);
  const Owned canceller(flag);
  const Owned generator = from_recipe(shore, wide_map);
  const auto search = [&] {
    return make<tw_result>(tw_generate, generator, 1, nullptr, progress, flag);
  };
  EXPECT_EQ(status_of(search()), TW_SOLVED);
  EXPECT_GT(tw_canceller_share(canceller), 0);
  tw_canceller_cancel(canceller);
  expect_cancelled(search());
  const Owned world = make<tw_world>(tw_world_new, from_recipe(shore), 1, nullptr);
  expect_cancelled(make<tw_result>(tw_world_chunk, world, 0, 0, progress, flag));
}

TEST(CCanceller, OnceHeededCancelsCallsThatTakeNoProgress) {
  tw_canceller* flag = nullptr;
  std::ignore = ask<tw_progress>(tw_canceller_new, &flag);
  const Owned canceller(flag);
  tw_canceller_heed(canceller);
  const Owned generator = from_recipe(shore);
  tw_canceller_cancel(canceller);
  tw_buffer* json = nullptr;
  EXPECT_EQ(tw_generator_inspect(generator, &json, nullptr), TW_ERROR_CANCELLED);
  EXPECT_EQ(json, nullptr);
  tw_canceller_heed(nullptr);
  EXPECT_FALSE(text(tw_generator_inspect, generator).empty());
}

TEST(CResult, ExplainsWhyItIsImpossible) {
  const char* const pins = R"([{"at": [2, 3], "tiles": "sea"}, {"at": [7, 5], "tiles": "sand"},
                               {"at": [3, 3], "tiles": "grass"}])";
  const Owned result =
      generate(make<tw_generator>(tw_generator_pinning, from_recipe(shore), pins), 1);
  EXPECT_EQ(status_of(result), TW_IMPOSSIBLE);
  const std::string message = text(tw_result_message, result);
  EXPECT_THAT(message, testing::AllOf(HasSubstr("2,3"), HasSubstr("3,3"), Not(HasSubstr("7,5"))));
  EXPECT_THAT(text(tw_result_report, result),
              testing::AllOf(HasSubstr(R"("place":"pins[2]")"), HasSubstr(R"("minimal":true)")));
  EXPECT_NE(draw(tw_result_explanation_picture, result, 1).rgba,
            draw(tw_result_picture, result, 1).rgba);
}

TEST(CResult, CountsSolutions) {
  const Owned result = generate(from_recipe(shore, R"({"size": [2, 1]})"), 1);
  std::uint64_t count = 0;
  const auto is_exact = [&](std::uint64_t limit) {
    return ask<std::int32_t>(tw_result_count_solutions, result, limit, nullptr, nullptr, &count);
  };
  EXPECT_TRUE(is_exact(UINT64_MAX));
  EXPECT_EQ(count, 7);
  EXPECT_FALSE(is_exact(6));
  EXPECT_EQ(count, 6);
  EXPECT_THAT([&] { is_exact(0); }, is_bad_input("at least 1"));
}

TEST(CResult, PlacesPiecesInTheAxesOfEachProgram) {
  const Owned world = make<tw_world>(tw_world_new, from_recipe(shore), 1, nullptr);
  const Owned part = make<tw_result>(tw_world_region, world, -10, 20, 3, 2, nullptr, nullptr);
  const std::array<std::array<float, 3>, 3> last_cell{
      {{2.5, 0, 1.5}, {2.5, -1.5, 0}, {2.5, 0, -1.5}}};
  const std::array<std::array<double, 3>, 3> corner{{{-10, 0, 20}, {-10, -20, 0}, {-10, 0, -20}}};
  tw_buffer* cells = nullptr;
  tw_buffer* matrices = nullptr;
  for (const tw_axes axes : {TW_AXES_GLTF, TW_AXES_BLENDER, TW_AXES_UNITY}) {
    std::array<double, 3> origin{};
    call(tw_result_placements, part, axes, &cells, &matrices, origin.data());
    const Numbers pieces = numbers_in(Owned(cells));
    const std::vector<float> entries = numbers_in<float>(Owned(matrices));
    ASSERT_EQ(entries.size(), 6 * 16);
    EXPECT_THAT(std::span(pieces).last(2), ElementsAre(5, cells_of(part)[5]));
    const auto [x, y, z] = last_cell[axes];
    EXPECT_THAT(std::span(entries).last(16),
                ElementsAre(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1));
    EXPECT_EQ(origin, corner[axes]);
  }
  EXPECT_THAT([&] { call(tw_result_placements, part, 3, &cells, &matrices, nullptr); },
              is_bad_input("tw_axes"));
}

TEST(CWorld, ChunksFromSeveralThreadsAreThePartsOfOneRegion) {
  const Owned generator = from_recipe(shore, R"({"chunk_size": 4})");
  const Owned world = make<tw_world>(tw_world_new, generator, 7, nullptr);
  std::vector<std::future<Numbers>> chunks;
  for (const std::int64_t row : {-1, 0, 1}) {
    chunks.push_back(std::async(std::launch::async, [&world, row] {
      return cells_of(make<tw_result>(tw_world_chunk, world, -3, row, nullptr, nullptr));
    }));
  }
  Numbers joined;
  for (std::future<Numbers>& chunk : chunks) {
    std::ranges::copy(chunk.get(), std::back_inserter(joined));
  }
  const Owned other = make<tw_world>(tw_world_new, generator, 7, R"({"chunk_size": 9})");
  EXPECT_EQ(joined,
            cells_of(make<tw_result>(tw_world_region, other, -12, -4, 4, 12, nullptr, nullptr)));
  EXPECT_TRUE(keeps_rules(generator, joined, R"({"seed": 7, "region": "-12,-4,4x12"})"));
  EXPECT_EQ(ask<std::int32_t>(tw_world_chunk_size, other), 9);
  EXPECT_EQ(ask<std::int64_t>(tw_world_chunk_of, world, -1), -1);
}

TEST(CWorld, EndsAtThe64BitPositions) {
  const Owned world = make<tw_world>(tw_world_new, from_recipe(shore), 7, R"({"chunk_size": 4})");
  const auto chunk = [&](std::int64_t column) {
    return make<tw_result>(tw_world_chunk, world, column, 0, nullptr, nullptr);
  };
  for (const std::int64_t end : {INT64_MIN, INT64_MAX}) {
    const auto column = ask<std::int64_t>(tw_world_chunk_of, world, end);
    EXPECT_EQ(status_of(chunk(column)), TW_SOLVED);
    EXPECT_THAT([&] { chunk(column + (end < 0 ? -1 : 1)); }, is_bad_input("64-bit"));
  }
  EXPECT_THAT([&] { make<tw_result>(tw_world_region, world, 0, 0, 4, -4, nullptr, nullptr); },
              is_bad_input("region"));
}

}  // namespace
}  // namespace tilewright::c

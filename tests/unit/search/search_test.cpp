#include "search/search.hpp"

#include <gmock/gmock.h>

#include <vector>

#include "problems.hpp"
#include "tilewright/error.hpp"
#include "tilewright/version.hpp"

namespace tilewright {
namespace {

using problems::shape_of;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::array complete_policies{OnConflict::automatic, OnConflict::backtrack,
                                       OnConflict::blocks, OnConflict::nested};

Search finished(const Prepared& prepared, const SearchOptions& options,
                std::uint64_t step = UINT64_MAX) {
  Search search(prepared, options);
  while (search.step(step) == Status::running) {
  }
  return search;
}

Prepared loops(int side, bool wrap = false) {
  return {problems::on(problems::loops(), shape_of({side, side}), wrap), Instructions::best};
}

TEST(Search, EveryCompletePolicyAgreesWithBruteForce) {
  Random random(4);
  for (std::uint64_t trial = 0; trial < 200; ++trial) {
    const Prepared prepared(problems::small_random_problem(random), Instructions::best);
    const bool solvable = problems::count_solutions(prepared.problem, 1) > 0;
    for (const OnConflict policy : complete_policies) {
      SearchOptions options{.seed = trial, .order = Order(trial % 5), .on_conflict = policy};
      if (trial % 2 == 0) options.block = {2};
      const Search search = finished(prepared, options);
      ASSERT_EQ(search.status(), solvable ? Status::solved : Status::impossible) << trial;
      ASSERT_TRUE(!solvable || problems::solves(prepared.problem, search.tiles())) << trial;
    }
  }
}

TEST(Search, CountsSolutionsAsBruteForceDoes) {
  constexpr std::size_t limit = 200;
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    const Prepared prepared(problems::small_random_problem(random), Instructions::best);
    std::size_t found = 0;
    const bool all = for_each_solution(
        prepared, [&](auto) { return ++found < limit; }, [](auto) { return true; });
    ASSERT_EQ(found, problems::count_solutions(prepared.problem, limit)) << trial;
    ASSERT_EQ(all, found < limit) << trial;
  }
}

TEST(Search, BlocksHonourZonesFixedCellsOutlinesAndWrapping) {
  Random random(6);
  for (std::uint64_t trial = 0; trial < 24; ++trial) {
    const Shape shape = shape_of({20 + random.below(20), 20 + random.below(20)});
    Problem problem = problems::on(problems::loops(), shape, trial % 2 == 0);
    problem.zones.push_back(problem.zones[0]);
    problem.zones[1].allowed.erase(0);
    problem.zone_of.resize(shape.cells());
    problem.fixed.assign(shape.cells(), no_tile);
    std::vector<bool> absent(shape.cells());
    for (int i = 0; i < 6; ++i) {
      problem.zone_of[random.below(shape.cells())] = 1;
      absent[random.below(shape.cells())] = true;
    }
    problem.fixed[random.below(shape.cells())] = 2;
    problem.topology.set_absent(absent);
    const Prepared prepared(problem, Instructions::best);
    for (const auto policy : {OnConflict::blocks, OnConflict::nested}) {
      const int side = 6 + static_cast<int>(trial % 7);
      const Search search =
          finished(prepared, {.seed = trial, .on_conflict = policy, .block = {side, side + 2}});
      ASSERT_EQ(search.status(), Status::solved) << trial;
      EXPECT_EQ(search.tactic().on_conflict, policy) << trial;
      EXPECT_GE(search.counts().blocks, 4);
      EXPECT_TRUE(problems::solves(problem, search.tiles())) << trial;
    }
  }
}

TEST(Search, NeitherThreadsNorStepsChangeTheCells) {
  const Prepared prepared = loops(90);
  for (const auto policy : {OnConflict::repair, OnConflict::blocks, OnConflict::nested}) {
    SearchOptions options{.seed = 7, .on_conflict = policy, .block = {12, 12}, .threads = 1};
    const Search plain = finished(prepared, options);
    ASSERT_EQ(plain.status(), Status::solved);
    for (const int threads : {1, 2, 5}) {
      options.threads = threads;
      const Search other = finished(prepared, options, threads == 2 ? UINT64_MAX : 100);
      EXPECT_EQ(other.tiles(), plain.tiles());
      EXPECT_EQ(other.counts(), plain.counts());
    }
  }
}

TEST(Search, ALargeMapIsSolvedInBlocksByDefault) {
  const Prepared prepared = loops(400);
  const Search search = finished(prepared, {});
  ASSERT_EQ(search.status(), Status::solved);
  EXPECT_EQ(search.tactic(), (Tactic{Order::entropy, {}, OnConflict::nested}));
  EXPECT_TRUE(problems::solves(prepared.problem, search.tiles()));
}

TEST(Search, ProvesThatOnePlaceOfALargeMapIsImpossible) {
  Problem problem = problems::on(problems::chess(), shape_of({400, 400}));
  problem.fixed.assign(problem.topology.cells(), no_tile);
  problem.fixed[80'200] = problem.fixed[80'201] = 0;
  EXPECT_EQ(finished({problem, Instructions::best}, {}).status(), Status::impossible);
}

TEST(Search, ProvesThatAnOddChessBoardCannotWrap) {
  const Prepared prepared(problems::on(problems::chess(), shape_of({47, 47}), true),
                          Instructions::best);
  for (const OnConflict policy : complete_policies) {
    EXPECT_EQ(finished(prepared, {.on_conflict = policy}).status(), Status::impossible);
  }
}

TEST(Search, StartsFromAGivenBackground) {
  // Blocks too small for a loop can only keep what they find.
  Prepared prepared = loops(12, true);
  prepared.background = Background{shape_of({1, 1}), {0}};
  const Search tiny = finished(prepared, {.block = {1, 1}, .overlap = 0});
  EXPECT_EQ(tiny.tactic().on_conflict, OnConflict::blocks);
  EXPECT_THAT(tiny.tiles(), testing::Each(0));
  EXPECT_EQ(tiny.counts().blocks, 144);
  EXPECT_THAT(finished(prepared, {.block = {6, 6}}).tiles(), testing::Contains(1));
}

TEST(Search, StopsAfterSoManyChoices) {
  const Prepared prepared = loops(30);
  const Search search = finished(prepared, {.max_choices = 25});
  EXPECT_EQ(search.status(), Status::stopped);
  EXPECT_EQ(search.counts().choices, 25);
  EXPECT_THAT(search.tiles(), testing::Contains(no_tile));
}

TEST(Search, RefusesWhatCannotWork) {
  const Prepared small = loops(30);
  const auto refusal = [](const char* text) { return ThrowsMessage<InputError>(HasSubstr(text)); };
  EXPECT_THAT([&] { Search(small, {.block = {8, 8, 8}}); }, refusal("3 sizes"));
  EXPECT_THAT([&] { Search(small, {.block = {8, 8}, .overlap = 8}); }, refusal("overlap"));
  EXPECT_THAT([&] { Search(small, {.scan = {2}}); }, refusal("axis"));
  const Prepared huge = loops(16'000);
  EXPECT_THAT([&] { Search(huge, {.on_conflict = OnConflict::backtrack}); }, refusal("GiB"));
}

// If this fails, seeds have changed their meaning: raise newest_algorithm, and then these numbers.
TEST(Search, ASeedMeansTheSameOnEveryPlatform) {
  const auto hash = [](OnConflict policy) {
    const Prepared prepared = loops(100);
    return problems::fingerprint(finished(prepared, {.seed = 2026, .on_conflict = policy}).tiles());
  };
  EXPECT_EQ(newest_algorithm, 3);
  EXPECT_EQ(hash(OnConflict::automatic), 1383429109093779994U);
  EXPECT_EQ(hash(OnConflict::nested), 8920236671307101887U);
  EXPECT_EQ(hash(OnConflict::blocks), 5712339751299821617U);
}

}  // namespace
}  // namespace tilewright

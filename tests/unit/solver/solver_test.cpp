#include "solver/solver.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <set>
#include <vector>

#include "problems.hpp"

namespace tilewright {
namespace {

using kernels::Kind;

constexpr std::array orders{Order::entropy, Order::fewest, Order::scanline, Order::ring};

/// One for each kernel in each instruction set that this processor has.
std::vector<std::unique_ptr<Tables>> every_kernel(const Rules& rules) {
  std::vector<std::unique_ptr<Tables>> all;
  for (const auto set : {Instructions::portable, Instructions::avx2, Instructions::avx512}) {
    for (const Kind kind : {Kind::lookup, Kind::shuffle, Kind::dense, Kind::sparse}) {
      if (!available(set)) continue;
      auto tables = std::make_unique<Tables>(rules, set, kind);
      if (tables->kernel() == kind) all.push_back(std::move(tables));
    }
  }
  return all;
}

TEST(Solver, BacktrackingAgreesWithBruteForceInEveryOrderAndKernel) {
  Random random(1);
  int solvable = 0;
  constexpr int trials = 300;
  for (int trial = 0; trial < trials; ++trial) {
    const Problem problem = problems::small_random_problem(random);
    const bool expected = problems::count_solutions(problem, 1) > 0;
    solvable += expected ? 1 : 0;
    for (const auto& tables : every_kernel(*problem.rules)) {
      for (const Order order : orders) {
        Solver solver(problem, *tables, {order, {0, trial % 2 == 0}, OnConflict::backtrack}, trial);
        ASSERT_EQ(solver.run(UINT64_MAX), expected ? Status::solved : Status::impossible) << trial;
        ASSERT_EQ(problems::solves(problem, solver.tiles()), expected) << trial;
      }
    }
  }
  EXPECT_GT(solvable, trials / 5);
  EXPECT_LT(solvable, trials * 4 / 5);
}

TEST(Solver, PoliciesThatProveLessAreNeverWrong) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Problem problem = problems::small_random_problem(random);
    const bool solvable = problems::count_solutions(problem, 1) > 0;
    const Tables tables(*problem.rules, Instructions::best);
    for (const auto policy : {OnConflict::repair, OnConflict::restart, OnConflict::stop}) {
      Solver solver(problem, tables, {orders[trial % 4], {}, policy}, trial);
      const Status status = solver.run(20'000);
      ASSERT_NE(status, solvable ? Status::impossible : Status::solved) << trial;
      ASSERT_TRUE(status != Status::solved || problems::solves(problem, solver.tiles())) << trial;
      ASSERT_TRUE(!solvable || policy == OnConflict::stop || status == Status::solved) << trial;
    }
  }
}

Problem random_wrapped(Random& random, std::size_t tiles, int dims) {
  const auto rules = dims == 2 && tiles < 300
                         ? problems::random_pairs(random, tiles, dims, 1 + 300 / tiles)
                         : problems::random_sockets(random, tiles, dims, dims == 2 ? 12 : 3);
  return problems::on(rules, dims == 2 ? problems::shape_of({9, 8}) : problems::shape_of({4, 4, 3}),
                      true);
}

TEST(Solver, EveryKernelGivesTheSameCellsAndCounts) {
  Random random(3);
  std::set<Kind> seen;
  std::uint64_t contradictions = 0;
  for (const std::size_t tiles : {9, 64, 65, 128, 200, 257, 512, 700, 1000, 1100}) {
    for (const int dims : {2, 3}) {
      const Problem problem = random_wrapped(random, tiles, dims);
      std::array<std::optional<std::pair<std::vector<Tile>, Counts>>, 2> firsts;
      for (const auto& tables : every_kernel(*problem.rules)) {
        for (const bool lazy : {false, true}) {
          Solver solver(problem, *tables, {}, 5);
          if (lazy) solver.allow_laziness();
          solver.run(2000);
          const std::pair outcome(solver.tiles(), solver.counts());
          auto& first = firsts[lazy ? 1 : 0];
          if (!first) first = outcome;
          ASSERT_EQ(outcome, first) << tiles;
          contradictions += solver.counts().contradictions;
        }
        seen.insert(tables->kernel());
      }
    }
  }
  EXPECT_EQ(seen.size(), available(Instructions::avx512) ? 4 : 3);
  EXPECT_GT(contradictions, 0);
}

TEST(Solver, ALazyWaveGivesRightCellsForLessWork) {
  Random random(7);
  std::array<std::uint64_t, 2> work{};
  for (int trial = 0; trial < 20; ++trial) {
    const Problem problem = problems::on(problems::random_sockets(random, 150 + trial, 2, 5),
                                         problems::shape_of({16, 16}), trial % 2 == 0);
    const Tables tables(*problem.rules, Instructions::best);
    for (const bool lazy : {false, true}) {
      Solver solver(problem, tables, {}, trial);
      if (lazy) solver.allow_laziness();
      ASSERT_EQ(solver.run(1'000'000), Status::solved) << trial;
      EXPECT_EQ(solver.wave().lazy(), lazy);
      EXPECT_TRUE(problems::solves(problem, solver.tiles())) << trial;
      work[lazy ? 1 : 0] += solver.counts().work;
    }
  }
  EXPECT_LT(work[1], work[0]);
}

TEST(Solver, OnlyAFirstStartWithRepairTurnsLazy) {
  Random random(8);
  const Problem problem =
      problems::on(problems::random_sockets(random, 40, 2, 2), problems::shape_of({6, 6}));
  const Tables tables(*problem.rules, Instructions::best);
  for (const auto policy : {OnConflict::repair, OnConflict::backtrack, OnConflict::stop}) {
    Solver solver(problem, tables, {.on_conflict = policy}, 1);
    solver.allow_laziness();
    solver.run(UINT64_MAX, 1);
    EXPECT_FALSE(solver.wave().lazy()) << "the first choice may yet prove something";
    solver.run(UINT64_MAX);
    EXPECT_EQ(solver.wave().lazy(), policy == OnConflict::repair);
    solver.restart(solver.tactic());
    solver.run(UINT64_MAX);
    EXPECT_FALSE(solver.wave().lazy());
  }
}

TEST(Solver, DrawsTilesByTheirWeights) {
  Rules rules{.weights = integer_weights(std::vector{1.0, 3.0})};
  const std::vector<std::uint32_t> alike(2);
  for (int axis = 0; axis < 2; ++axis) rules.add_sockets(alike, alike);
  const Problem problem =
      problems::on(std::make_shared<const Rules>(rules), problems::shape_of({100, 100}));
  const Tables tables(rules, Instructions::best);
  Solver solver(problem, tables, {}, 1);
  ASSERT_EQ(solver.run(UINT64_MAX), Status::solved);
  EXPECT_NEAR(std::ranges::count(solver.tiles(), 1), 7500, 150);
  EXPECT_EQ(solver.counts().choices, 10'000);
}

TEST(Solver, CountsWhatEachPolicyDoes) {
  const Problem problem = problems::on(problems::loops(), problems::shape_of({96, 96}), true);
  const Tables tables(*problem.rules, Instructions::best);
  const auto counts = [&](OnConflict policy) {
    Solver solver(problem, tables, {.on_conflict = policy}, 1);
    solver.run(200'000);
    return solver.counts();
  };
  EXPECT_GT(counts(OnConflict::repair).repairs, 0);
  EXPECT_GT(counts(OnConflict::backtrack).backtracks, 0);
  EXPECT_EQ(counts(OnConflict::backtrack).repairs, 0);
  EXPECT_GT(counts(OnConflict::restart).restarts, 0);
  EXPECT_EQ(counts(OnConflict::restart).restarts, counts(OnConflict::restart).contradictions);
  EXPECT_EQ(counts(OnConflict::stop).contradictions, 1);
}

TEST(Solver, RepairDrainsDefectsForLittleWork) {
  const Problem problem = problems::on(problems::loops(), problems::shape_of({200, 200}));
  const Tables tables(*problem.rules, Instructions::best);
  for (const std::uint64_t seed : {1, 2, 3}) {
    Solver solver(problem, tables, {}, seed);
    ASSERT_EQ(solver.run(5 * problem.topology.cells()), Status::solved);
    EXPECT_TRUE(problems::solves(problem, solver.tiles()));
  }
}

}  // namespace
}  // namespace tilewright

// Threads share generators and worlds. This links only Tilewright::embed.
#include <gtest/gtest.h>
#include <future>

#include "tilewright/tilewright.hpp"

namespace tilewright {
namespace {

using Cells = std::vector<std::int32_t>;

Cells cells_of(const Result& result) {
  EXPECT_TRUE(result.solved()) << result.report().message;
  return {result.cells().begin(), result.cells().end()};
}

Generator ponds(int side = 24, std::vector<ConstraintEntry> constraints = {}) {
  return Generator({.samples = {{map_of_rows({"......", ".~~...", ".~~~..", "..~~..", "......"})}},
                    .model = {.n = 2},
                    .grid = {.size = {side, side}},
                    .steering = {.constraints = std::move(constraints)}});
}

/// Each of two threads must get what one thread gets from a generator of its own.
void expect_same_side_by_side(const auto& make, const auto& ask) {
  const auto shared = make();
  auto other = std::async(std::launch::async, [&] { return ask(shared, 1); });
  const Cells own = ask(shared, 0);
  EXPECT_EQ(own, ask(make(), 0));
  EXPECT_EQ(other.get(), ask(make(), 1));
}

TEST(Threads, ShareAGeneratorWithItsSamplesAndConstraints) {
  const auto make = [] { return ponds(24, {Connected{{"."}}, Count{.tiles = "~", .min = 30}}); };
  expect_same_side_by_side(make, [](const Generator& rules, std::uint64_t seed) {
    return cells_of(rules.generate({.seed = seed}));
  });
}

TEST(Threads, ShareAWorldAndItsCache) {
  const auto make = [] {
    return ponds().world({.seed = 2, .block = {8}, .threads = 2}, {.chunk_size = 12});
  };
  expect_same_side_by_side(
      make, [](const World& world, int column) { return cells_of(world.chunk(column, 0)); });
}

TEST(Threads, OfTheHostSolveTheSameBlocks) {
  const Generator rules = ponds(96);
  SearchOptions options{.seed = 3, .on_conflict = OnConflict::blocks, .block = {16}, .threads = 1};
  const Cells alone = cells_of(rules.generate(options));
  std::vector<std::future<void>> tasks;
  options.threads = 3;
  options.task_hook = [&](std::function<void()> task) {
    tasks.push_back(std::async(std::launch::async, std::move(task)));
  };
  EXPECT_EQ(cells_of(rules.generate(options)), alone);
  EXPECT_FALSE(tasks.empty());
}

}  // namespace

}  // namespace tilewright

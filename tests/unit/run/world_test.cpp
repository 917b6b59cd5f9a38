#include <gtest/gtest.h>

#include <limits>
#include <set>

#include "run/recipes.hpp"

namespace tilewright {
namespace {

constexpr int side = 16;

Generator hills() {
  return generator_of(slopes({8, 8}, 4));
}

std::vector<std::int32_t> part_of(const Result& whole, int left, int top) {
  std::vector<std::int32_t> cells;
  for (int y = top; y < top + side; ++y) {
    const auto row = whole.cells().subspan(y * whole.size()[0] + left, side);
    cells.insert(cells.end(), row.begin(), row.end());
  }
  return cells;
}

TEST(World, ChunksInAnyOrderAreThePartsOfOneRegion) {
  const Result whole = hills().world({.seed = 3}).region(-side, -side, 2 * side, 2 * side);
  ASSERT_TRUE(whole.solved());
  EXPECT_EQ(whole.report().pairs_checked, 2 * 32 * 31);
  EXPECT_EQ(std::set(whole.cells().begin(), whole.cells().end()).size(), 4);

  const World world = hills().world({.seed = 3}, {.chunk_size = side});
  EXPECT_EQ(cells_of(world.chunk(0, 0)), part_of(whole, side, side));
  EXPECT_EQ(cells_of(world.chunk(-1, 0)), part_of(whole, 0, side));
  EXPECT_EQ(cells_of(world.chunk(0, -1)), part_of(whole, side, 0));
  EXPECT_NE(cells_of(hills().world({.seed = 4}, {.chunk_size = side}).chunk(0, 0)),
            part_of(whole, side, side));
}

TEST(World, APositionLiesInTheChunkThatRoundsItDown) {
  const World world = hills().world({}, {.chunk_size = side});
  EXPECT_EQ(world.chunk_of(15), 0);
  EXPECT_EQ(world.chunk_of(-1), -1);
  EXPECT_EQ(world.chunk_of(-16), -1);
  EXPECT_EQ(world.chunk_of(-17), -2);
}

TEST(World, ReachesBothEndsOf64BitsAndNoFurther) {
  using Limits = std::numeric_limits<std::int64_t>;
  const World world = hills().world({.seed = 1}, {.chunk_size = side});
  const std::int64_t first = world.chunk_of(Limits::min());
  const std::int64_t last = world.chunk_of(Limits::max());
  const Result corner = world.region(Limits::max() - side - 3, Limits::min(), side + 4, side + 4);
  EXPECT_EQ(cells_of(world.chunk(last, first)), part_of(corner, 4, 0));
  EXPECT_THROW(static_cast<void>(world.chunk(last + 1, 0)), InputError);
  EXPECT_THROW(static_cast<void>(world.chunk(0, first - 1)), InputError);
  EXPECT_THROW(static_cast<void>(world.region(0, Limits::max(), 1, 2)), InputError);
}

TEST(World, TheCacheStaysBoundedAndNeverChangesTheCells) {
  constexpr std::size_t bound = 40'000;
  const World world = hills().world({.seed = 2}, {.chunk_size = side, .cache_bytes = bound});
  const std::vector<std::int32_t> home = cells_of(world.chunk(0, 0));
  EXPECT_GT(world.cached_bytes(), 0);
  for (int column = 1; column < 4; ++column) {
    EXPECT_TRUE(world.chunk(100 * column, 0).solved());
    EXPECT_LE(world.cached_bytes(), bound);
  }
  EXPECT_EQ(cells_of(world.chunk(0, 0)), home);
}

TEST(World, RefusesAnEmptyRegionAndCanBeCancelled) {
  const World world = hills().world({});
  EXPECT_THROW(static_cast<void>(world.region(0, 0, 0, 4)), InputError);
  EXPECT_THROW(static_cast<void>(hills().world({}, {.chunk_size = 0})), InputError);
  EXPECT_TRUE(says(world.region(0, 0, 4, 4, [](double) { return false; }), "cancelled"));
}

TEST(World, HasTheSameCellsAfterARegionWasCutShort) {
  const World world = hills().world({.seed = 2, .threads = 2}, {.chunk_size = side});
  EXPECT_EQ(run_within({1e-3}, [&] { std::ignore = world.region(0, 0, 4000, 4000); }),
            Ending::out_of_time);
  EXPECT_EQ(cells_of(world.chunk(0, 0)),
            cells_of(hills().world({.seed = 2}, {.chunk_size = side}).chunk(0, 0)));
}

TEST(World, ALimitThatItsBackgroundPassesIsReportedByItsRegions) {
  const Result region = hills().world({.time_limit = 1e-12}).region(0, 0, 4000, 4000);
  EXPECT_EQ(region.report().status, Status::gave_up);
  EXPECT_TRUE(says(region, "time limit"));
}

}  // namespace
}  // namespace tilewright

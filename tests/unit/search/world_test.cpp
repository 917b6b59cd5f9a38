#include "search/world/world.hpp"

#include <gmock/gmock.h>

#include <limits>
#include <vector>

#include "problems.hpp"

namespace tilewright {
namespace {

using problems::shape_of;

constexpr std::size_t roomy = 1 << 20;

Terrain terrain_of(std::shared_ptr<const Rules> rules) {
  const Bitset all = Bitset::full(rules->tiles());
  return {std::move(rules), Lattice::square(shape_of({1, 1}), {}), {{all}}};
}

EndlessWorld world_of(Terrain terrain, std::size_t cache, int threads = 1) {
  return {std::move(terrain), {.seed = 9, .block = {16}, .threads = threads}, {}, cache};
}

bool valid(const Terrain& terrain, const Area& area, const Patch& patch) {
  Problem problem = problems::on(terrain.rules, shape_of({area.width, area.height}));
  problem.zones = terrain.zones;
  for (int y = 0; y < area.height && terrain.zone_at; ++y) {
    for (int x = 0; x < area.width; ++x) {
      problem.zone_of.push_back(terrain.zone_at(area.x + x, area.y + y, 0));
    }
  }
  return problems::solves(problem, patch.tiles);
}

TEST(EndlessWorld, AreasAgreeWhateverTheOrderTheCacheOrTheThreads) {
  const Terrain terrain = terrain_of(problems::loops());
  constexpr auto last = std::numeric_limits<std::int64_t>::max();
  for (const std::int64_t corner :
       {std::int64_t{-25}, std::int64_t{-1'000'000'000}, -last - 1, last - 50}) {
    const Area large{corner, corner, 50, 40};
    const Patch whole = world_of(terrain, roomy).patch(large);
    ASSERT_TRUE(valid(terrain, large, whole)) << corner;

    const Patch part = world_of(terrain, 0, 3).patch({corner + 17, corner + 9, 30, 20});
    for (std::size_t cell = 0; cell < part.tiles.size(); ++cell) {
      ASSERT_EQ(part.tiles[cell], whole.tiles[(9 + cell / 30) * 50 + 17 + cell % 30]) << corner;
    }
  }
}

TEST(EndlessWorld, DoesNotRepeat) {
  const EndlessWorld world = world_of(terrain_of(problems::loops()), roomy);
  const std::vector<Tile> here = world.patch({0, 0, 16, 16}).tiles;
  EXPECT_LT(std::ranges::count(here, 0), 200);
  for (const std::int64_t shift : {std::int64_t{16}, std::int64_t{1} << 36}) {
    EXPECT_NE(world.patch({shift, 0, 16, 16}).tiles, here);
    EXPECT_NE(world.patch({0, shift, 16, 16}).tiles, here);
  }
}

TEST(EndlessWorld, KeepsThePhaseOfABackgroundThatNothingCanChange) {
  const Terrain terrain = terrain_of(problems::chess());
  const Area area{-41, -7, 60, 30};
  EXPECT_TRUE(valid(terrain, area, world_of(terrain, roomy).patch(area)));
}

TEST(EndlessWorld, FindsTheLongPeriodOfARigidSample) {
  constexpr std::uint32_t width = 23;
  constexpr std::uint32_t height = 17;
  Rules rules{.weights = integer_weights(std::vector(std::size_t{width} * height, 1.0))};
  std::vector<std::uint32_t> self;
  std::vector<std::uint32_t> right;
  std::vector<std::uint32_t> below;
  for (std::uint32_t tile = 0; tile < width * height; ++tile) {
    self.push_back(tile);
    right.push_back(tile - tile % width + (tile + 1) % width);
    below.push_back((tile + width) % (width * height));
  }
  rules.add_sockets(self, right);
  rules.add_sockets(self, below);
  EXPECT_TRUE(world_of(terrain_of(std::make_shared<const Rules>(rules)), 0).has_background());
}

TEST(EndlessWorld, TheCacheIsBoundedAndSavesWork) {
  const EndlessWorld world = world_of(terrain_of(problems::loops()), 20'000);
  for (std::int64_t x = 0; x < 400; x += 16) {
    EXPECT_GT(world.patch({x, 0, 16, 16}).counts.work, 0);
    EXPECT_EQ(world.patch({x, 0, 16, 16}).counts.work, 0);
    EXPECT_LE(world.cached_bytes(), 20'000);
  }
}

TEST(EndlessWorld, BridgesZonesThatHaveNoBackgroundInCommon) {
  Terrain terrain = terrain_of(problems::pipes({0, 3, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15}));
  Bitset empty(12);
  empty.insert(0);
  Bitset crossing(12);
  crossing.insert(11);
  terrain.zones = {{empty}, terrain.zones[0], {crossing}, terrain.zones[0]};
  terrain.zone_at = [](std::int64_t x, std::int64_t, int) { return (x >> 3) & 3; };
  const EndlessWorld world = world_of(terrain, roomy);
  ASSERT_TRUE(world.has_background());
  const Area area{-30, -30, 80, 60};
  EXPECT_TRUE(valid(terrain, area, world.patch(area)));
}

TEST(EndlessWorld, KnowsWhenNothingWraps) {
  EXPECT_FALSE(world_of(terrain_of(problems::pipes({0b0001, 0b1101})), 0).has_background());
}

}  // namespace
}  // namespace tilewright

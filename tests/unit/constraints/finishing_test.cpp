// Harder uses finish within a small multiple of the work that a map takes.
#include <gtest/gtest.h>

#include "constraints/scene.hpp"

namespace tilewright::constraints {
namespace {

constexpr int side = 40;
constexpr Position area = side * side;

std::vector<Position> mirror_in_x() {
  std::vector<Position> partners(area);
  for (Position at = 0; at < area; ++at) partners[at] = at - at % side + (side - 1 - at % side);
  return partners;
}

void expect_finished(const Scene& scene, OnConflict policy = OnConflict::repair) {
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    const Outcome outcome = solve(scene, policy, seed, std::uint64_t{200} * area);
    ASSERT_EQ(outcome.status, Status::solved) << "seed " << seed << ":" << scene.description;
    EXPECT_TRUE(scene.holds(outcome.values));
  }
}

class Finishes : public testing::Test {
 protected:
  Scene scene = Scene::free(grid({side, side}), {10, 10, 0.1});
  Bitset wall = scene.set({0});
  Bitset chest = scene.set({2});
  NetworkSpec floor{scene.set({1, 2})};
};

TEST_F(Finishes, ADungeonUnderEveryPolicy) {
  scene.add_connected(floor);
  scene.add_route(floor, 0, area - 1, 4 * side);
  scene.add_count(chest, 5, 5);
  scene.add_separation(chest, 8);
  for (const OnConflict policy : {OnConflict::repair, OnConflict::backtrack, OnConflict::restart}) {
    expect_finished(scene, policy);
  }
}

TEST_F(Finishes, ExactCountsThatFillTheMap) {
  scene.add_count(wall, area / 10, area / 10);
  scene.add_count(chest, area / 2, area / 2);
  expect_finished(scene, OnConflict::stop);
}

TEST_F(Finishes, ARouteThatCoversHalfOfTheMap) {
  scene.add_route(floor, 0, area - 1, area / 2);
  expect_finished(scene);
}

TEST_F(Finishes, ALongRouteBetweenMirrorImages) {
  scene.add_symmetry(mirror_in_x(), {0, 1, 2});
  scene.add_connected(floor);
  scene.add_route(floor, 0, side - 1, 3 * side);
  expect_finished(scene);
}

TEST_F(Finishes, FarPinsWithLittleFloorToJoinThem) {
  for (const Cell cell : {0U, side - 1U, area - 1}) scene.pin(cell, 1);
  scene.add_connected(floor);
  scene.add_count(floor.values, 0, 4 * side);
  expect_finished(scene);
}

TEST_F(Finishes, AConnectedFloorOfShortRuns) {
  scene.add_connected(floor);
  for (const int axis : {0, 1}) {
    scene.add_max_run(wall, axis, 3);
    scene.add_max_run(floor.values, axis, 3);
  }
  expect_finished(scene);
}

TEST_F(Finishes, RegionsThatAllTouchATarget) {
  scene.add_touches({scene.set({1})}, chest);
  expect_finished(scene);
}

TEST(FinishesElsewhere, AMazeOfRoads) {
  Scene scene = Scene::roads(grid({side, side}));
  scene.problem.zones[0].allowed.erase(0);
  scene.add_connected(road_network());
  scene.add_no_loops(road_network());
  scene.add_route(road_network(), 0, area - 1, 6 * side);
  expect_finished(scene);
}

TEST(FinishesElsewhere, AnExactConnectedShareOnEveryTopology) {
  for (const Topology& topology :
       {grid({side, side}, true), hexagons(side, side), grid({16, 10, 10}), grid({8, 8, 5, 5})}) {
    Scene scene = Scene::free(topology, {1, 1});
    scene.add_connected({scene.set({1})});
    scene.add_count(scene.set({1}), area / 3, area / 3);
    expect_finished(scene, OnConflict::stop);
  }
}

TEST(FinishesElsewhere, ConnectingCostsTheSameForEachCellOfAnyMap) {
  const auto work_per_cell = [](int size) {
    Scene scene = Scene::free(grid({size, size}), {1, 1});
    scene.add_connected({scene.set({1})});
    return solve(scene, OnConflict::repair, 1).counts.work * 100 / (size * size);
  };
  EXPECT_LT(work_per_cell(256), work_per_cell(32) * 3 / 2);
}

}  // namespace
}  // namespace tilewright::constraints

// Steering changes how a map looks in the way that is asked, and no more.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "constraints/scene.hpp"

namespace tilewright::constraints {
namespace {

constexpr int side = 64;
constexpr int area = side * side;

Values generate(const Scene& scene) {
  return solve(scene, OnConflict::repair, 1).values;
}

double share(std::span<const Value> values, Value value) {
  return static_cast<double>(std::ranges::count(values, value)) /
         static_cast<double>(values.size());
}

/// Of the positions that hold the value, the share whose neighbour at `stride` does too.
double followed(const Values& values, Value value, int stride) {
  double pairs = 0;
  for (int at = 0; at + stride < area; ++at) {
    pairs += values[at] == value && values[at + stride] == value ? 1 : 0;
  }
  return pairs / (share(values, value) * area);
}

void expect_even(const Values& values, Value value, double wanted, double tolerance) {
  for (std::size_t band = 0; band < 4; ++band) {
    EXPECT_NEAR(share(std::span(values).subspan(band * area / 4, area / 4), value), wanted,
                tolerance);
  }
}

TEST(Likeness, AConnectedFloorKeepsItsShareAllOverTheMap) {
  for (const double floor : {0.4, 0.5, 0.8}) {
    Scene scene = Scene::free(grid({side, side}), {1 - floor, floor});
    scene.add_connected({scene.set({1})});
    expect_even(generate(scene), 1, floor, 0.09);
  }
}

TEST(Likeness, ARareConnectedTileStaysRare) {
  Scene scene = Scene::free(grid({side, side}), {49, 1});
  scene.add_connected({scene.set({1})});
  EXPECT_NEAR(share(generate(scene), 1), 0.04, 0.03);
}

TEST(Likeness, ACountIsSpreadEvenlyInAnyOrder) {
  Scene scene = Scene::free(grid({side, side}), {1, 1});
  scene.add_count(scene.set({1}), area / 10, area / 10);
  expect_even(solve(scene, OnConflict::stop, 1, UINT64_MAX, Order::scanline).values, 1, 0.1, 0.03);
}

TEST(Likeness, ACountThatIsMetAnywayLeavesTheShareAlone) {
  Scene scene = Scene::free(grid({side, side}), {3, 1});
  scene.add_count(scene.set({1}), 10, area * 9 / 10);
  expect_even(generate(scene), 1, 0.25, 0.04);
}

TEST(Likeness, MatchingBringsForcedTilesToTheirWeights) {
  Scene scene = Scene::roads(grid({side, side}));
  std::vector<double> weights(16, 1);
  weights[0] = weights[3] = weights[12] = 9;
  scene.problem.zones[0].weights = integer_weights(weights);
  const auto gap = [&] {
    const Values values = generate(scene);
    double sum = 0;
    for (Value tile = 0; tile < 16; ++tile)
      sum += std::abs(share(values, tile) - weights[tile] / 40);
    return sum / 2;
  };
  const double plain = gap();
  scene.problem.constraints.push_back(match_frequencies());
  EXPECT_LT(gap(), plain / 4);
}

TEST(Likeness, ClusteringMakesPatchesOfTheSameShare) {
  for (const double water : {0.03, 0.2}) {
    Scene scene = Scene::free(grid({side, side}), {1 - water, water});
    scene.problem.constraints.push_back(cluster(scene.first_values(), scene.set({1}), 8));
    const Values values = generate(scene);
    EXPECT_NEAR(share(values, 1), water, water * 0.4);
    EXPECT_GT(followed(values, 1, 1), water + 0.3);
  }
}

TEST(Likeness, AStrengthBelowOneScatters) {
  Scene scene = Scene::free(grid({side, side}), {4, 1});
  scene.problem.constraints.push_back(cluster(scene.first_values(), scene.set({1}), 0.25));
  EXPECT_LT(followed(generate(scene), 1, 1), 0.06);
}

TEST(Likeness, LearntClusteringFollowsEachAxis) {
  Scene scene = Scene::free(grid({side, side}), {1, 1});
  const PairCounts stripes{{{1, 0, 0}, 45}, {{1, 1, 1}, 45}, {{1, 0, 1}, 5},  {{1, 1, 0}, 5},
                           {{3, 0, 0}, 25}, {{3, 1, 1}, 25}, {{3, 0, 1}, 25}, {{3, 1, 0}, 25}};
  scene.problem.constraints.push_back(cluster_like(scene.first_values(), 2, stripes));
  const Values values = generate(scene);
  EXPECT_NEAR(followed(values, 1, 1), 0.9, 0.12);
  EXPECT_NEAR(followed(values, 1, side), 0.5, 0.08);
}

}  // namespace
}  // namespace tilewright::constraints

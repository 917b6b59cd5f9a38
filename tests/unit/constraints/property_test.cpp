// Random scenes, against brute force and the plain checks.
#include <gtest/gtest.h>

#include <numeric>
#include <utility>

#include "constraints/scene.hpp"

namespace tilewright::constraints {
namespace {

constexpr std::uint32_t kinds_of_constraint = 8;
constexpr OnConflict policies[] = {OnConflict::repair, OnConflict::backtrack, OnConflict::restart,
                                   OnConflict::stop};

Topology random_graph(std::uint32_t cells, Random& random) {
  std::vector<Edge> edges{{0, 1, 3}};
  for (std::uint32_t edge = 0; edge < cells * 4 / 3; ++edge) {
    const Cell from = random.below(cells);
    edges.push_back({from, (from + 1 + random.below(cells - 1)) % cells, 1 + 2 * random.below(2)});
  }
  return {cells, edges};
}

void take_out_a_cell(Scene& scene, Random& random) {
  OutputSpec& output = *scene.output;
  output.absent.resize(output.positions());
  output.absent[random.below(static_cast<std::uint32_t>(output.positions()))] = true;
  if (output.sites.empty()) scene.problem.topology.set_absent(output.absent);
}

/// At scale 1 it is small enough for brute force.
Scene random_map(int scale, Random& random) {
  const bool wrap = random.below(3) == 0;
  const int few = 1 + static_cast<int>(random.below(2));
  switch (random.below(8)) {
    case 0:
      return Scene::free(grid({3 * scale, 3 * scale}, wrap), {1, 1});
    case 1:
      return Scene::tiled(grid({3 * scale, few * scale}, wrap), 3, random);
    case 2:
      return Scene::tiled(grid({2 * scale, 2 * scale, few}, wrap), 2, random);
    case 3:
      return Scene::tiled(grid({5 * scale}, wrap), 3, random);
    case 4:
      return Scene::tiled(hexagons(3 * scale, 3 * scale), 2, random);
    case 5:
      return Scene::tiled(random_graph(6 * scale * scale, random), 3, random);
    case 6:
      return Scene::roads(grid({2 * scale, wrap ? few * scale : 1 + scale * (scale - 1)}, wrap));
    default:
      return Scene::overlapping(3 * scale, (1 + few) * scale, wrap, random);
  }
}

Bitset some_values(const Scene& scene, Random& random) {
  Bitset values = scene.set({static_cast<Value>(random.below(2))});
  for (std::size_t value = 0; value < scene.output->values; ++value) {
    if (random.below(4) == 0) values.insert(value);
  }
  return values;
}

NetworkSpec some_network(const Scene& scene, Random& random) {
  if (scene.output->values == 16) return road_network();
  NetworkSpec network{.values = some_values(scene, random)};
  if (random.below(3) != 0) return network;
  network.open.assign(6, Bitset::full(scene.output->values));
  for (Bitset& open : network.open) {
    if (random.below(2) == 0) open = some_values(scene, random);
  }
  return network;
}

void add_some_symmetry(Scene& scene, Random& random) {
  std::vector<Position> partners(scene.output->positions());
  std::iota(partners.rbegin(), partners.rend(), 0);
  if (random.below(4) == 0) partners.front() = partners.back() = UINT32_MAX;
  std::vector<Value> image(scene.output->values);
  std::iota(image.begin(), image.end(), 0);
  if (random.below(3) == 0) std::swap(image[0], image[1]);
  if (random.below(6) == 0) image.back() = static_cast<Value>(random.below(2)) - 1;
  scene.add_symmetry(partners, image);
}

void add_constraint(Scene& scene, std::uint32_t kind, Random& random) {
  const auto positions = static_cast<std::uint32_t>(scene.output->positions());
  const Bitset values = some_values(scene, random);
  const NetworkSpec network = some_network(scene, random);
  const std::uint32_t number = random.below(positions + 1);
  const Position from = random.below(positions);
  const Position to = random.below(positions);
  const Lattice* lattice = scene.output->topology.lattice();
  const auto axis = static_cast<int>(random.below(lattice == nullptr ? 2 : lattice->shape.dims));
  switch (kind) {
    case 0:
      return scene.add_count(values, number, number + random.below(3));
    case 1:
      return scene.add_separation(values, random.below(5));
    case 2:
      return scene.add_max_run(values, axis, random.below(7));
    case 3:
      return add_some_symmetry(scene, random);
    case 4:
      return scene.add_connected(network);
    case 5:
      return scene.add_route(network, from, to, number * random.below(4) / 4);
    case 6:
      return scene.add_no_loops(network);
    default:
      return scene.add_touches(network, some_values(scene, random));
  }
}

/// The seed picks the first constraint, and how many are stacked on it.
Scene random_scene(std::uint32_t seed, int scale) {
  Random random(seed);
  Scene scene = random_map(scale, random);
  if (random.below(5) == 0) take_out_a_cell(scene, random);
  for (std::uint32_t pins = random.below(3); pins > 0; --pins) {
    const Cell cell = random.below(static_cast<std::uint32_t>(scene.problem.topology.cells()));
    scene.pin(cell, random.below(static_cast<std::uint32_t>(scene.problem.rules->tiles())));
  }
  add_constraint(scene, seed % kinds_of_constraint, random);
  for (std::uint32_t more = seed / kinds_of_constraint % 4; more > 0; --more) {
    add_constraint(scene, random.below(kinds_of_constraint), random);
  }
  if (random.below(4) == 0) scene.problem.constraints.push_back(match_frequencies());
  if (random.below(4) == 0) {
    scene.problem.constraints.push_back(cluster(scene.first_values(), scene.set({0}), 4));
  }
  return scene;
}

std::size_t solutions_by_backtracking(const Scene& scene, std::uint64_t seed) {
  const Tables tables(*scene.problem.rules, Instructions::best);
  Solver solver(scene.problem, tables, {.on_conflict = OnConflict::backtrack}, seed);
  std::size_t found = 0;
  for (; solver.run(UINT64_MAX) == Status::solved; solver.reject()) ++found;
  return found;
}

TEST(ConstraintProperties, AgreeWithBruteForceUnderEveryPolicy) {
  std::uint32_t solvable = 0;
  std::uint32_t unlucky = 0;
  constexpr std::uint32_t scenes = 640;
  for (std::uint32_t seed = 0; seed < scenes; ++seed) {
    const Scene scene = random_scene(seed, 1);
    SCOPED_TRACE(testing::Message() << "seed " << seed << ":" << scene.description);
    const std::size_t solutions = scene.solutions();
    solvable += solutions > 0 ? 1 : 0;
    ASSERT_EQ(solutions_by_backtracking(scene, seed), solutions);

    for (const OnConflict policy : policies) {
      const Outcome outcome = solve(scene, policy, seed, solutions > 0 ? 1'000'000 : 1'000);
      if (outcome.status == Status::solved) {
        ASSERT_TRUE(scene.holds(outcome.values));
      } else if (solutions > 0) {
        ASSERT_NE(outcome.status, Status::impossible);
        ASSERT_TRUE(policy == OnConflict::stop || policy == OnConflict::restart);
        // Restarting finds a rare solution only by luck.
        unlucky += policy == OnConflict::restart ? 1 : 0;
      }
    }
  }
  EXPECT_LE(unlucky, solvable / 200);
  EXPECT_GT(solvable, scenes / 3);
  EXPECT_LT(solvable, scenes * 9 / 10);
}

TEST(ConstraintProperties, HoldInLargerMapsWhereRepairsAreLocal) {
  std::uint32_t repaired = 0;
  for (std::uint32_t seed = 0; seed < 480; ++seed) {
    const Scene scene = random_scene(seed, 3);
    SCOPED_TRACE(testing::Message() << "seed " << seed << ":" << scene.description);
    bool solved = false;
    bool impossible = false;
    for (const OnConflict policy : policies) {
      const Order order = seed % 3 == 0 ? Order::scanline : Order::entropy;
      const Outcome outcome = solve(scene, policy, seed, 10'000, order);
      impossible = impossible || outcome.status == Status::impossible;
      if (outcome.status != Status::solved) continue;
      ASSERT_TRUE(scene.holds(outcome.values));
      solved = true;
      repaired += outcome.counts.repairs > 0 ? 1 : 0;
    }
    ASSERT_FALSE(solved && impossible);
  }
  EXPECT_GT(repaired, 4U);
}

}  // namespace
}  // namespace tilewright::constraints

// Small problems to test constraints on, and plain checks of each that share no code with them.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "constraints/compile.hpp"
#include "constraints/soft/soft.hpp"
#include "solver/solver.hpp"

namespace tilewright::constraints {

/// For each position. An absent one holds -1.
using Values = std::vector<Value>;

/// What a Network is made from.
struct NetworkSpec {
  Bitset values;
  std::vector<Bitset> open;
};

/// Each `add_` function adds a constraint to the problem and its check to `holds`.
struct Scene {
  std::shared_ptr<OutputSpec> output = std::make_shared<OutputSpec>();
  Problem problem;
  std::vector<std::function<bool(const Values&)>> checks;
  std::string description;

  /// Any value may stand beside any other.
  static Scene free(const Topology& topology, const std::vector<double>& weights);
  /// Sixteen tiles on a square lattice: bit r of a tile says that a road leaves through side r.
  static Scene roads(const Topology& topology);
  /// Some of the pairs are allowed.
  static Scene tiled(const Topology& topology, std::size_t values, Random& random);
  /// Some of the 2x2 patterns of two values are allowed.
  static Scene overlapping(int width, int height, bool wrap, Random& random);

  [[nodiscard]] Bitset set(std::initializer_list<Value> values) const;
  /// For each tile, the first value of its pattern.
  [[nodiscard]] Values first_values() const;
  void pin(Cell cell, Tile tile);

  void add_count(const Bitset& set, std::size_t min, std::size_t max);
  void add_separation(const Bitset& set, std::size_t distance);
  void add_max_run(const Bitset& set, int axis, std::size_t length);
  void add_symmetry(const std::vector<Position>& partners, const std::vector<Value>& image);
  void add_connected(const NetworkSpec& network);
  void add_route(const NetworkSpec& network, Position from, Position to, std::size_t min_steps);
  void add_no_loops(const NetworkSpec& network);
  void add_touches(const NetworkSpec& network, const Bitset& targets);

  [[nodiscard]] Values read(const std::vector<Tile>& tiles) const;
  [[nodiscard]] Values read(const Solver& solver) const;
  [[nodiscard]] bool holds(const Values& values) const;
  /// By trying every tile in every cell.
  [[nodiscard]] std::size_t solutions() const;
};

Topology grid(std::initializer_list<int> sizes, bool wrap = false);
/// In rows, the odd ones shifted right.
Topology hexagons(int width, int height);
/// The network of Scene::roads.
NetworkSpec road_network();

struct Outcome {
  Status status = Status::running;
  Counts counts;
  Values values;  ///< if solved
};

Outcome solve(const Scene& scene, OnConflict policy, std::uint64_t seed,
              std::uint64_t work = 5'000'000, Order order = Order::entropy);

}  // namespace tilewright::constraints

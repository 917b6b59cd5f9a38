// Problems for tests of the solver and of what is built on it, and naive judges of them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "solver/problem.hpp"

namespace tilewright::problems {

inline Shape shape_of(std::vector<std::int64_t> sizes) {
  return Shape::of(sizes, "test");
}

inline Problem on(std::shared_ptr<const Rules> rules, Topology topology) {
  const Bitset all = Bitset::full(rules->tiles());
  return {.rules = std::move(rules), .topology = std::move(topology), .zones = {{all}}};
}

inline Problem on(std::shared_ptr<const Rules> rules, const Shape& shape, bool wrap = false) {
  return on(std::move(rules), Topology(Lattice::square(shape, {wrap, wrap, false, false})));
}

inline std::vector<std::uint32_t> random_weights(Random& random, std::size_t tiles) {
  std::vector<double> weights(tiles);
  for (double& weight : weights) weight = 1 + random.below(9);
  return integer_weights(weights);
}

/// Each pair is allowed with this chance in a hundred.
inline std::shared_ptr<const Rules> random_pairs(Random& random, std::size_t tiles, int axes,
                                                 std::uint32_t percent) {
  Rules rules{.weights = random_weights(random, tiles)};
  for (int axis = 0; axis < axes; ++axis) {
    BitMatrix after(tiles);
    for (std::uint32_t row = 0; row < tiles; ++row) {
      for (std::size_t tile = 0; tile < tiles; ++tile) {
        if (random.below(100) < percent) after.insert(row, tile);
      }
    }
    rules.add_pairs(after);
  }
  return std::make_shared<const Rules>(std::move(rules));
}

inline std::shared_ptr<const Rules> random_sockets(Random& random, std::size_t tiles, int axes,
                                                   std::uint32_t sockets) {
  Rules rules{.weights = random_weights(random, tiles)};
  std::vector<std::uint32_t> negative(tiles);
  std::vector<std::uint32_t> positive(tiles);
  for (int axis = 0; axis < axes; ++axis) {
    for (std::uint32_t& socket : negative) socket = random.below(sockets);
    for (std::uint32_t& socket : positive) socket = random.below(sockets);
    rules.add_sockets(negative, positive);
  }
  return std::make_shared<const Rules>(std::move(rules));
}

/// A tile for each mask, whose bits say where a pipe leaves it: -x, +x, -y, +y.
inline std::shared_ptr<const Rules> pipes(const std::vector<unsigned>& masks) {
  Rules rules{.weights = integer_weights(std::vector(masks.size(), 1.0))};
  for (const unsigned side : {0U, 2U}) {
    std::vector<std::uint32_t> negative;
    std::vector<std::uint32_t> positive;
    for (const unsigned mask : masks) {
      negative.push_back((mask >> side) & 1);
      positive.push_back((mask >> (side + 1)) & 1);
    }
    rules.add_sockets(negative, positive);
  }
  return std::make_shared<const Rules>(std::move(rules));
}

/// No pipe ends, so a hole with an odd number round it cannot be filled. Tile 0 is empty.
inline std::shared_ptr<const Rules> loops() {
  return pipes({0b0000, 0b0101, 0b0110, 0b1001, 0b1010});
}

/// Two tiles that alternate along both axes.
inline std::shared_ptr<const Rules> chess() {
  return pipes({0b0101, 0b1010});
}

/// At most twelve cells of any kind of grid, with a zone, a fixed cell or an absent one at times.
inline Problem small_random_problem(Random& random) {
  const std::size_t tiles = 2 + random.below(4);
  const std::vector<std::vector<std::int64_t>> sizes{{7},    {1, 3},    {3, 3},      {4, 3},
                                                     {2, 5}, {2, 2, 3}, {2, 1, 2, 2}};
  const Shape shape = shape_of(sizes[random.below(sizes.size())]);
  Topology topology;
  if (random.below(5) == 0) {
    std::vector<Edge> edges(4 + random.below(14));
    for (Edge& edge : edges)
      edge = {random.below(8), random.below(8), random.below(2 * shape.dims)};
    topology = Topology(8, edges);
  } else {
    Axes wrap{};
    for (int axis = 0; axis < shape.dims; ++axis) wrap[axis] = random.below(2) == 0;
    topology = Topology(Lattice::square(shape, wrap));
  }
  const auto cells = static_cast<std::uint32_t>(topology.cells());
  if (random.below(4) == 0) {
    std::vector<bool> absent(cells);
    absent[random.below(cells)] = true;
    topology.set_absent(absent);
  }
  Problem problem = on(random.below(3) == 0 ? random_sockets(random, tiles, shape.dims, 2)
                                            : random_pairs(random, tiles, shape.dims, 55),
                       topology);
  if (random.below(2) == 0) {
    problem.zones.push_back(problem.zones[0]);
    problem.zones[1].allowed.erase(random.below(tiles));
    for (Cell cell = 0; cell < cells; ++cell) problem.zone_of.push_back(random.below(2));
  }
  if (random.below(3) == 0) {
    problem.fixed.assign(cells, no_tile);
    problem.fixed[random.below(cells)] = static_cast<Tile>(random.below(tiles));
  }
  return problem;
}

/// Whether a cell's tile suits its place, and its neighbours up to and including itself.
inline bool fits(const Problem& problem, const Topology::Stencils& stencils,
                 std::span<const Tile> tiles, Cell cell) {
  const Tile tile = tiles[cell];
  const Tile fixed = problem.fixed_tile(cell);
  if (tile >= problem.rules->tiles()) return false;
  if (problem.topology.absent(cell)) return true;
  bool all = fixed != no_tile ? tile == fixed : has(problem.zone(cell).allowed, tile);
  for_each_neighbour(stencils, cell, [&](Cell other, std::uint32_t relation) {
    const std::vector<Tile>& partners = problem.rules->relations[relation].partners(tile);
    if (other <= cell) all = all && std::ranges::binary_search(partners, tiles[other]);
  });
  return all;
}

inline bool solves(const Problem& problem, std::span<const Tile> tiles) {
  const Topology::Stencils stencils = problem.topology.stencils();
  bool all = tiles.size() == problem.topology.cells();
  for (Cell cell = 0; all && cell < tiles.size(); ++cell)
    all = fits(problem, stencils, tiles, cell);
  return all;
}

/// By brute force, up to `limit`.
inline std::size_t count_solutions(const Problem& problem, std::size_t limit) {
  const Topology::Stencils stencils = problem.topology.stencils();
  std::vector<Tile> tiles(problem.topology.cells());
  std::size_t found = 0;
  const auto extend = [&](const auto& self, Cell cell) -> void {
    if (cell == tiles.size()) {
      ++found;
      return;
    }
    const std::size_t choices = problem.topology.absent(cell) ? 1 : problem.rules->tiles();
    for (tiles[cell] = 0; tiles[cell] < choices && found < limit; ++tiles[cell]) {
      if (fits(problem, stencils, tiles, cell)) self(self, cell + 1);
    }
  };
  extend(extend, 0);
  return found;
}

inline std::uint64_t fingerprint(std::span<const Tile> tiles) {
  std::uint64_t hash = 0;
  for (const Tile tile : tiles) hash = derive_seed(hash, tile);
  return hash;
}

}  // namespace tilewright::problems

#include "constraints/scene.hpp"

#include <algorithm>

namespace tilewright::constraints {
namespace {

std::size_t axes_of(const Topology& topology) {
  std::uint32_t last = 0;
  for (const Port& port : topology.stencils().ports) {
    if (port.relation != Topology::Stencils::end) last = std::max(last, port.relation);
  }
  return last / 2 + 1;
}

/// A tiled scene in which `fits(axis, a, b)` says that b may stand on the positive side of a.
Scene make_scene(const Topology& topology, const std::vector<double>& weights,
                 const std::function<bool(std::size_t, std::size_t, std::size_t)>& fits) {
  const std::size_t tiles = weights.size();
  Rules rules{.weights = integer_weights(weights)};
  for (std::size_t axis = 0, axes = axes_of(topology); axis < axes; ++axis) {
    BitMatrix after(tiles);
    for (std::size_t pair = 0; pair < tiles * tiles; ++pair) {
      if (fits(axis, pair / tiles, pair % tiles)) after.insert(pair / tiles, pair % tiles);
    }
    rules.add_pairs(after);
  }
  Scene scene;
  scene.problem = {.rules = std::make_shared<Rules>(rules), .topology = topology};
  scene.problem.zones.push_back({.allowed = Bitset::full(tiles)});
  scene.output->topology = topology;
  scene.output->values = tiles;
  for (std::size_t tile = 0; tile < tiles; ++tile) {
    scene.output->patterns.push_back(static_cast<Value>(tile));
  }
  return scene;
}

}  // namespace

Topology grid(std::initializer_list<int> sizes, bool wrap) {
  Shape shape{.dims = static_cast<int>(sizes.size())};
  std::ranges::copy(sizes, shape.size.begin());
  Axes axes{};
  std::fill_n(axes.begin(), shape.dims, wrap);
  return Topology(Lattice::square(shape, axes));
}

Topology hexagons(int width, int height) {
  std::vector<Edge> edges;
  const auto join = [&](int from, int x, int y, std::uint32_t relation) {
    if (x < 0 || x >= width || y >= height) return;
    edges.push_back({static_cast<Cell>(from), static_cast<Cell>(y * width + x), relation});
  };
  for (int cell = 0; cell < width * height; ++cell) {
    const int x = cell % width;
    const int y = cell / width;
    join(cell, x + 1, y, 1);
    join(cell, x + y % 2, y + 1, 3);
    join(cell, x + y % 2 - 1, y + 1, 5);
  }
  return {static_cast<std::size_t>(width * height), edges};
}

NetworkSpec road_network() {
  NetworkSpec network{.values = Bitset::full(16), .open = std::vector(4, Bitset(16))};
  network.values.erase(0);
  for (std::size_t tile = 0; tile < 16; ++tile) {
    for (std::size_t side = 0; side < 4; ++side) {
      if ((tile >> side) % 2 == 1) network.open[side].insert(tile);
    }
  }
  return network;
}

Scene Scene::free(const Topology& topology, const std::vector<double>& weights) {
  return make_scene(topology, weights, [](auto, auto, auto) { return true; });
}

Scene Scene::roads(const Topology& topology) {
  return make_scene(topology, std::vector(16, 1.0), [](std::size_t axis, auto a, auto b) {
    return (a >> (2 * axis + 1)) % 2 == (b >> (2 * axis)) % 2;
  });
}

Scene Scene::tiled(const Topology& topology, std::size_t values, Random& random) {
  return make_scene(topology, std::vector(values, 1.0),
                    [&](auto, auto, auto) { return random.below(8) != 0; });
}

Scene Scene::overlapping(int width, int height, bool wrap, Random& random) {
  // Bit `offset` of a pattern is its value there, x fastest.
  std::vector<std::uint32_t> patterns{random.below(16)};
  for (std::uint32_t pattern = 0; pattern < 16; ++pattern) {
    if (pattern != patterns[0] && random.below(6) != 0) patterns.push_back(pattern);
  }
  const int across = wrap ? width : width - 1;
  const int down = wrap ? height : height - 1;
  Scene scene = make_scene(grid({across, down}, wrap), std::vector(patterns.size(), 1.0),
                           [&](std::size_t axis, std::size_t a, std::size_t b) {
                             return axis == 0 ? ((patterns[a] >> 1) & 5) == (patterns[b] & 5)
                                              : patterns[a] >> 2 == (patterns[b] & 3);
                           });
  OutputSpec& output = *scene.output;
  output = {.topology = grid({width, height}, wrap), .values = 2, .window = 4};
  for (const std::uint32_t pattern : patterns) {
    for (int offset = 0; offset < 4; ++offset) {
      output.patterns.push_back(static_cast<Value>((pattern >> offset) % 2));
    }
  }
  for (int at = 0; at < width * height; ++at) {
    const int x = std::min(at % width, across - 1);
    const int y = std::min(at / width, down - 1);
    output.sites.push_back({static_cast<Cell>(y * across + x),
                            static_cast<std::uint32_t>(at % width - x + 2 * (at / width - y))});
  }
  return scene;
}

Bitset Scene::set(std::initializer_list<Value> values) const {
  Bitset members(output->values);
  for (const Value value : values) members.insert(value);
  return members;
}

Values Scene::first_values() const {
  Values values;
  for (std::size_t tile = 0; tile < output->tiles(); ++tile)
    values.push_back(output->value(tile, 0));
  return values;
}

void Scene::pin(Cell cell, Tile tile) {
  problem.fixed.resize(problem.topology.cells(), no_tile);
  problem.fixed[cell] = tile;
}

Values Scene::read(const std::vector<Tile>& tiles) const {
  Values values(output->positions(), -1);
  for (Position at = 0; at < values.size(); ++at) {
    const Output::Site site = output->site(at);
    if (output->present(at)) values[at] = output->value(tiles[site.cell], site.offset);
  }
  return values;
}

Values Scene::read(const Solver& solver) const {
  std::vector<Tile> tiles(problem.topology.cells());
  for (Cell cell = 0; cell < tiles.size(); ++cell) tiles[cell] = solver.tile(cell);
  return read(tiles);
}

bool Scene::holds(const Values& values) const {
  return std::ranges::all_of(checks, [&](const auto& check) { return check(values); });
}

std::size_t Scene::solutions() const {
  const Topology::Stencils stencils = problem.topology.stencils();
  std::vector<Tile> tiles(problem.topology.cells());
  const std::function<std::size_t(Cell)> from = [&](Cell cell) -> std::size_t {
    if (cell == tiles.size()) return holds(read(tiles)) ? 1 : 0;
    std::size_t found = 0;
    for (Tile tile = 0; tile < problem.rules->tiles(); ++tile) {
      tiles[cell] = tile;
      bool fits = problem.fixed_tile(cell) == no_tile || problem.fixed_tile(cell) == tile;
      for_each_neighbour(stencils, cell, [&](Cell other, std::uint32_t relation) {
        const std::vector<Tile>& partners = problem.rules->relations[relation].partners(tile);
        fits = fits && (other > cell || std::ranges::binary_search(partners, tiles[other]));
      });
      if (fits) found += from(cell + 1);
    }
    return found;
  };
  return from(0);
}

Outcome solve(const Scene& scene, OnConflict policy, std::uint64_t seed, std::uint64_t work,
              Order order) {
  const Tables tables(*scene.problem.rules, Instructions::best);
  Solver solver(scene.problem, tables, {.order = order, .on_conflict = policy}, seed);
  Outcome outcome{.status = solver.run(work), .counts = solver.counts()};
  if (outcome.status == Status::solved) outcome.values = scene.read(solver);
  return outcome;
}

}  // namespace tilewright::constraints

#include <algorithm>
#include <utility>

#include "constraints/scene.hpp"

namespace tilewright::constraints {
namespace {

/// For each position, its neighbours and the relations that lead to them.
using Neighbours = std::vector<std::vector<std::pair<Position, std::uint32_t>>>;
using Passes = std::function<bool(Position from, Position to, std::uint32_t relation)>;

Neighbours neighbours_of(const OutputSpec& output) {
  const Topology::Stencils stencils = output.topology.stencils();
  Neighbours neighbours(output.positions());
  for (Position at = 0; at < neighbours.size(); ++at) {
    for_each_neighbour(stencils, at, [&](Position to, std::uint32_t relation) {
      neighbours[at].emplace_back(to, relation);
    });
  }
  return neighbours;
}

bool among(const Bitset& set, Value value) {
  return value >= 0 && has(set, value);
}

bool is_open(const NetworkSpec& network, Value value, std::uint32_t relation) {
  return among(network.values, value) &&
         (network.open.empty() || among(network.open[relation], value));
}

Passes joins(const NetworkSpec& network, const Values& values) {
  return [&](Position from, Position to, std::uint32_t relation) {
    return is_open(network, values[from], relation) && is_open(network, values[to], relation ^ 1);
  };
}

/// -1 where there is no way.
std::vector<int> steps_from(const Neighbours& neighbours, Position start, const Passes& passes) {
  std::vector<int> steps(neighbours.size(), -1);
  std::vector<Position> queue{start};
  steps[start] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Position at = queue[head];
    for (const auto& [to, relation] : neighbours[at]) {
      if (steps[to] >= 0 || !passes(at, to, relation)) continue;
      steps[to] = steps[at] + 1;
      queue.push_back(to);
    }
  }
  return steps;
}

std::vector<std::vector<Position>> regions(const Neighbours& neighbours, const NetworkSpec& network,
                                           const Values& values) {
  std::vector<std::vector<Position>> found;
  std::vector<bool> seen(values.size());
  for (Position start = 0; start < values.size(); ++start) {
    if (seen[start] || !among(network.values, values[start])) continue;
    const std::vector<int> steps = steps_from(neighbours, start, joins(network, values));
    found.emplace_back();
    for (Position at = 0; at < values.size(); ++at) {
      if (steps[at] < 0) continue;
      seen[at] = true;
      found.back().push_back(at);
    }
  }
  return found;
}

/// What the words of a constraint stand for. A position is given as its number.
struct Meanings {
  Bitset tiles;
  NetworkSpec network;
  int axis = 0;
  Mirror mirror;
};

void add(Scene& scene, const auto& constraint, const Meanings& meanings) {
  scene.description += " " + std::string(constraint.type);
  Resolver resolver{std::make_shared<const Output>(*scene.output)};
  resolver.select = resolver.select_once = [&](const Selector&) {
    return meanings.tiles == Bitset() ? scene.set({}) : meanings.tiles;
  };
  resolver.position = [](const std::vector<int>& at) { return static_cast<Position>(at.front()); };
  resolver.axis = [&](const std::string&) { return meanings.axis; };
  resolver.mirror = [&](const MirrorSymmetry&) { return meanings.mirror; };
  resolver.network_with = [&](const Ways&, const Bitset&) {
    return Network(resolver.output, meanings.network.values, meanings.network.open);
  };
  std::ranges::move(compile(constraint, resolver), std::back_inserter(scene.problem.constraints));
}

}  // namespace

void Scene::add_count(const Bitset& set, std::size_t min, std::size_t max) {
  add(*this, Count{.min = min, .max = max}, {set});
  checks.emplace_back([=](const Values& values) {
    const auto found = std::ranges::count_if(values, [&](Value v) { return among(set, v); });
    return std::cmp_less_equal(min, found) && std::cmp_less_equal(found, max);
  });
}

void Scene::add_separation(const Bitset& set, std::size_t distance) {
  add(*this, Separation{.distance = static_cast<int>(distance)}, {set});
  checks.emplace_back([=, neighbours = neighbours_of(*output)](const Values& values) {
    for (Position a = 0; a < values.size(); ++a) {
      if (!among(set, values[a])) continue;
      const std::vector<int> steps = steps_from(neighbours, a, [](auto...) { return true; });
      for (Position b = 0; b < a; ++b) {
        const bool near = steps[b] >= 0 && std::cmp_less(steps[b], distance);
        if (near && among(set, values[b])) return false;
      }
    }
    return true;
  });
}

void Scene::add_max_run(const Bitset& set, int axis, std::size_t length) {
  add(*this, MaxRun{.length = static_cast<int>(length)}, {.tiles = set, .axis = axis});
  const Lattice* lattice = output->topology.lattice();
  const std::size_t longest = lattice == nullptr ? SIZE_MAX : 2 * lattice->shape.size[axis];
  checks.emplace_back([=, neighbours = neighbours_of(*output)](const Values& values) {
    const std::function<bool(Position, std::size_t)> too_long = [&](Position at, std::size_t run) {
      if (!among(set, values[at]) || run > longest) return false;
      return run > length || std::ranges::any_of(neighbours[at], [&](const auto& port) {
               return std::cmp_equal(port.second, 2 * axis + 1) && too_long(port.first, run + 1);
             });
    };
    for (Position at = 0; at < values.size(); ++at) {
      if (too_long(at, 1)) return false;
    }
    return true;
  });
}

void Scene::add_symmetry(const std::vector<Position>& partners, const std::vector<Value>& image) {
  add(*this, MirrorSymmetry{}, {.mirror = {partners, image}});
  checks.emplace_back([=](const Values& values) {
    for (Position at = 0; at < values.size(); ++at) {
      if (values[at] < 0 || partners[at] >= values.size() || values[partners[at]] < 0) continue;
      if (values[partners[at]] != image[values[at]]) return false;
    }
    return true;
  });
}

void Scene::add_connected(const NetworkSpec& network) {
  add(*this, Connected{}, {.network = network});
  checks.emplace_back([=, neighbours = neighbours_of(*output)](const Values& values) {
    return regions(neighbours, network, values).size() <= 1;
  });
}

void Scene::add_route(const NetworkSpec& network, Position from, Position to,
                      std::size_t min_steps) {
  add(*this,
      Route{.from = {static_cast<int>(from)},
            .to = {static_cast<int>(to)},
            .min_steps = static_cast<int>(min_steps)},
      {.network = network});
  checks.emplace_back([=, neighbours = neighbours_of(*output)](const Values& values) {
    const int steps = steps_from(neighbours, from, joins(network, values))[to];
    return among(network.values, values[from]) && std::cmp_greater_equal(steps, min_steps);
  });
}

void Scene::add_no_loops(const NetworkSpec& network) {
  add(*this, NoLoops{}, {.network = network});
  checks.emplace_back([=, neighbours = neighbours_of(*output)](const Values& values) {
    const Passes passes = joins(network, values);
    return std::ranges::all_of(regions(neighbours, network, values), [&](const auto& region) {
      std::size_t ends = 0;
      for (const Position at : region) {
        for (const auto& [to, relation] : neighbours[at]) ends += passes(at, to, relation) ? 1 : 0;
      }
      return ends == 2 * (region.size() - 1);
    });
  });
}

void Scene::add_touches(const NetworkSpec& network, const Bitset& targets) {
  add(*this, Touches{}, {targets, network});
  checks.emplace_back([=, neighbours = neighbours_of(*output)](const Values& values) {
    const auto outlet = [&](Position at) {
      return among(targets, values[at]) ||
             std::ranges::any_of(neighbours[at], [&](const auto& port) {
               return is_open(network, values[at], port.second) &&
                      among(targets, values[port.first]);
             });
    };
    return std::ranges::all_of(regions(neighbours, network, values), [&](const auto& region) {
      return std::ranges::any_of(region, outlet);
    });
  });
}

}  // namespace tilewright::constraints

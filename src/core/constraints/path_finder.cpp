#include "constraints/path_finder.hpp"

namespace tilewright::constraints {

Path PathFinder::between(Position from, Position to, Random& random) {
  return find(from, [&](Position at) { return at == to; }, random);
}

std::vector<Position> PathFinder::flood(Position from) {
  Random unused(0);
  find(from, [](Position) { return false; }, unused);
  return reached_;
}

Path PathFinder::trace(Position end, Random& random) const {
  Path path(steps_[end] + 1);
  path.back() = end;
  Position stride = 0;
  for (std::uint32_t step = steps_[end]; step > 0; --step) {
    // Most tile sets cannot turn at every cell, so a path tends to keep its heading.
    const Position at = path[step];
    const bool straight = random.below(8) != 0;
    std::uint32_t tickets = 0;
    graph_.for_each_link(at, [&](Position to) {
      if (steps_[to] != step - 1) return;
      const std::uint32_t share = straight && to - at == stride ? 1024 : 1;
      tickets += share;
      if (random.below(tickets) < share) path[step - 1] = to;
    });
    stride = path[step - 1] - at;
  }
  return path;
}

}  // namespace tilewright::constraints

// What an endless world compiles to: a Problem without end along x and y.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "solver/problem.hpp"

namespace tilewright {

struct Terrain {
  std::shared_ptr<const Rules> rules;
  /// Of two or three dimensions. Its size and wrapping along x and y do not count.
  Lattice lattice;
  /// At least one.
  std::vector<Zone> zones;
  /// The zone of a cell, at any position and from any thread. If empty, all are in zone 0.
  std::function<std::uint32_t(std::int64_t x, std::int64_t y, int z)> zone_at;
  /// All soft.
  std::vector<ConstraintMaker> constraints;
  Likeness likeness;
  Variety variety = Variety::any;
};

}  // namespace tilewright

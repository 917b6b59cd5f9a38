// Why a world has cells that no block could fill.
#pragma once

#include <array>
#include <cstdint>

#include "run/source.hpp"
#include "tilewright/patience.hpp"

namespace tilewright {

struct WorldHoles {
  std::uint64_t count = 0;
  std::array<std::int64_t, 2> first{};
};

/// Poses the surroundings of the first hole as a map, whose failure is the world's too.
Failure explain_holes(const Source& world, const SearchOptions& options, const WorldHoles& holes,
                      const Patience& patience);

}  // namespace tilewright

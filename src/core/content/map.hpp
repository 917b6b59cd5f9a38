#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/shape.hpp"

namespace tilewright {

/// A named tile in each cell of a box: a sample, or a result.
struct Map {
  static constexpr std::int32_t undecided = -1;
  /// A cell outside the outline.
  static constexpr std::int32_t absent = -2;

  Shape shape;
  std::vector<std::string> tiles;   ///< distinct names
  std::vector<std::int32_t> cells;  ///< indexes `tiles`, x fastest
};

}  // namespace tilewright

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tilewright/image.hpp"

namespace tilewright {

/// A picture that is put together from stamps of one size, and so need never be held whole.
struct Mosaic {
  Image stamps;  ///< one below the other
  int stamp_height = 0;
  int columns = 0;
  std::vector<std::uint32_t> cells;  ///< the stamp of each, row by row
};

}  // namespace tilewright

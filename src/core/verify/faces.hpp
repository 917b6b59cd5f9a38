// What a listed tile shows in each of its orientations.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "content/cell_shape.hpp"
#include "content/content.hpp"
#include "verify/raster.hpp"

namespace tilewright::verify {

/// All that tells one variant from another.
struct TileFace {
  struct Side {
    Socket socket;
    /// Inside a module, the number of the part that lies there.
    std::optional<std::size_t> part;

    bool operator==(const Side&) const = default;
  };

  std::vector<Side> sides;
  Raster<Colour> art;
};

/// Of one cell of the tile, by the orientation's number. A tile that neither turns nor mirrors has
/// only the first.
std::vector<TileFace> faces_of(const CellShape& cell, const TileEntry& entry, const Point& part);

/// For each orientation's number the one that it merges into, or nothing if the tile lacks it.
std::vector<std::optional<int>> lowest_numbers(const CellShape& cell, const TileEntry& entry,
                                               const std::vector<TileFace>& faces);

}  // namespace tilewright::verify

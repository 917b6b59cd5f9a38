// The layers of an infinite map come in chunks. Tilewright works on one box of cells.
#pragma once

#include <cstdint>
#include <span>

#include "base/shape.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

struct GidBox {
  Point origin{};
  Shape shape;
};

/// Copies the cells that the two boxes share.
void copy_gids(std::span<const Gid> from, const GidBox& from_box, std::span<Gid> to,
               const GidBox& to_box);

/// Makes every layer's data cover the same box, and returns it: the whole of a finite map, or the
/// least that holds the tiles of an infinite one.
GidBox join_chunks(TiledElement& map, std::uint64_t most_cells);

/// `size` is the map's "chunksize" element, if it has one. The layer takes the size of its chunks.
void cut_into_chunks(TiledElement& layer, const GidBox& box, const TiledElement& size);

}  // namespace tilewright

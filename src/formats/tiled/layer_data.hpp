// How a file stores the tiles of a layer: as CSV or base64, and in chunks if the map is infinite.
// Tilewright works on one box of cells.
#pragma once

#include <algorithm>

#include "base/shape.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

struct CellBox {
  Point origin{};
  Shape shape;

  [[nodiscard]] int end(int axis) const { return origin[axis] + shape.size[axis]; }
  /// Of a cell that is given as the origin is.
  [[nodiscard]] std::size_t index(int x, int y) const {
    return shape.index({x - origin[0], y - origin[1]});
  }
};

/// The cells that are in both. A size is 0 if the boxes only touch, and less if they are apart.
CellBox shared_box(const CellBox& one, const CellBox& other);
CellBox box_round(const CellBox& one, const CellBox& other);

/// Copies the cells that the two boxes share.
template <typename Cells>
void copy_cells(const Cells& from, const CellBox& from_box, Cells& to, const CellBox& to_box) {
  const CellBox both = shared_box(from_box, to_box);
  const int x = both.origin[0];
  const int width = both.shape.size[0];
  for (int y = both.origin[1]; y < both.end(1) && width > 0; ++y) {
    std::copy_n(&from[from_box.index(x, y)], width, &to[to_box.index(x, y)]);
  }
}

/// Turns the content of each layer's data, or of its chunks, into as many gids as it should have.
/// Fails at once on a layer of more than `most_cells`.
void decode_layers(TiledElement& map, std::uint64_t most_cells);

/// Makes every layer's data cover the same box, and returns it: the whole of a finite map, or the
/// least that holds the tiles of an infinite one.
CellBox join_chunks(TiledElement& map, std::uint64_t most_cells);

/// `size` is the map's "chunksize" element, if it has one. The layer takes the size of its chunks.
void cut_into_chunks(TiledElement& layer, const CellBox& box, const TiledElement& size);

/// Whether that "data" element asks for base64.
bool is_base64(const TiledElement& data);

/// The gids of `part`, which is `data` or a chunk of it, encoded as `data` asks. CSV has a line for
/// each row.
std::string encode_gids(const TiledElement& data, const TiledElement& part, int width);

}  // namespace tilewright

// The pictures of single cells, from which every kind of picture is put together.
#pragma once

#include "mesh/outline.hpp"
#include "render/picture.hpp"

namespace tilewright {

/// The size of a cell's box at scale 1: that of the largest art, to which any smaller is stretched.
/// With no art, it is large enough to see unless the map is so many boxes `across` that it cannot
/// be.
Extent cell_extent(const Style& style, float across);

/// Each image fills the box round an upright cell, past its outline too. A tile's is made when
/// first asked for, as a map may use few.
class TileImages {
 public:
  /// With `rims`, a tile of one colour has a darker rim, so that the shape of its cell shows.
  TileImages(std::span<const Look> looks, const Outline& outline, Extent cell, bool rims);

  const Image& of(std::int32_t tile) {
    if (tiles_[tile].empty()) tiles_[tile] = paint(looks_[tile]);
    return tiles_[tile];
  }

  /// Valid until the next call.
  const Image& of(std::span<const Share> shares);

  /// For a cell that holds `tile`. Null if there is nothing to draw.
  const Image* of(std::int32_t tile, const Point& at, const Mix& mix) {
    if (tile >= 0) return &of(tile);
    return tile == Map::undecided && mix ? &of(mix(at)) : nullptr;
  }

 private:
  [[nodiscard]] Image paint(const Look& look) const;

  std::span<const Look> looks_;
  Outline outline_;
  Extent cell_;
  bool rims_;
  std::vector<Image> tiles_;
  std::vector<Share> blended_;
  std::vector<ColourMean> means_;
  Image blend_;
};

/// The colour that a look has at a corner of its cell, on the lower or the upper level.
Colour corner_colour(const Look& look, const Outline& outline, int corner, bool upper);

}  // namespace tilewright

// A part of a map that is under way, in a time that depends on the part and not on the map.
#pragma once

#include "render/cell_geometry.hpp"
#include "render/tile_images.hpp"
#include "tilewright/editing.hpp"

namespace tilewright {

/// In nats, of the tile that is drawn by these shares.
double entropy_of(std::span<const Share> shares);

/// It keeps the pictures of the tiles from one frame to the next.
class Viewer {
 public:
  /// The geometry is that of the style.
  Viewer(std::shared_ptr<const CellGeometry> geometry, const Style& style);
  Viewer(const Viewer&) = delete;
  Viewer& operator=(const Viewer&) = delete;

  /// An undecided cell shows the blend of its mix.
  Image draw(const Map& map, const Mix& mix, const Viewport& viewport);
  /// It shows the entropy of its mix, from yellow for none to dark violet for `most`.
  Image draw_entropy(const Map& map, const Mix& mix, double most, const Viewport& viewport);

 private:
  TileImages& images_for(int shrink);
  Image draw_polygons(const Map& map, const Mix& mix, const Viewport& viewport);

  std::shared_ptr<const CellGeometry> geometry_;
  /// The tiles', and then one for each level of entropy.
  std::vector<Look> looks_;
  Style style_;
  std::optional<TileImages> images_;
  int images_shrink_ = 0;
};

}  // namespace tilewright

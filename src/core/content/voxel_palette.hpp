// What the indices of MagicaVoxel's voxels stand for.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "content/figure.hpp"

namespace tilewright {

struct Swatch {
  Colour colour{0, 0, 0, 255};
  /// Its MATL chunk, as it was written.
  std::map<std::string, std::string> material;
  /// The two together, under the name of its tile. Null if no voxel has this index.
  std::shared_ptr<const Finish> finish;
};

/// Of all the .vox files of a run.
struct VoxelPalette {
  /// As many as a file has. The first stands for no voxel.
  static constexpr std::size_t file_size = 256;

  /// By index. Those for which one file would have no room come last.
  std::vector<Swatch> swatches;
  /// The chunks that say how the editor shows the palette, by their kind.
  std::map<std::string, std::string> layout;

  /// 0 if no swatch is that tile.
  [[nodiscard]] std::uint16_t index_of(const std::string& tile) const {
    const auto found = std::ranges::find_if(swatches, [&](const Swatch& swatch) {
      return swatch.finish && swatch.finish->name == tile;
    });
    return found == swatches.end() ? 0 : static_cast<std::uint16_t>(found - swatches.begin());
  }
};

}  // namespace tilewright

// MagicaVoxel's .vox. Its y runs away from the viewer, so it is reversed on the way in and out.
#pragma once

#include "content/voxel_palette.hpp"
#include "formats/io/sink.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// The name of the tile where there is no voxel.
inline constexpr const char* no_voxel = "#00000000";

/// The box round every model that is not hidden, each where the scene puts it. The swatches that
/// it uses join `palette`.
Voxels decode_vox(std::string_view bytes, std::string_view place, std::uint64_t most_voxels,
                  VoxelPalette& palette);

/// Adds the swatches of a file that its voxels use. Each keeps its index unless another file has
/// taken that, and then its voxels are renumbered. A swatch is named after its colour, and a
/// further one of that colour after its index too: "#0000ff-41".
void join_palette(const VoxelPalette& own, Voxels& voxels, VoxelPalette& palette,
                  std::string_view place);

/// A cell for each voxel, named after its swatch.
Map map_of_voxels(const Voxels& voxels, const VoxelPalette& palette);

/// A file on its own, or with `samples` a result whose swatches have the names that they gave.
Map decode_vox_map(std::string_view bytes, std::string_view place, std::uint64_t most_voxels,
                   const VoxelPalette* samples = nullptr);

/// What stands at a point of a model that is to be written.
struct Voxel {
  Colour colour;
  std::uint16_t index = 0;  ///< of the swatch that it came from, if any
};

/// Past 256 a side it is several models. A voxel keeps the index of its swatch. Other colours take
/// the indices that are left, and are reduced to fit those.
void encode_vox(const Shape& shape, const std::function<Voxel(const Point&)>& voxel_at,
                VoxelPalette palette, const Sink& sink);

}  // namespace tilewright

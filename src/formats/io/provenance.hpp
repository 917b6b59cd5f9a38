// What a result says of the run that made it, in each format that has a place for that.
#pragma once

#include <string>
#include <string_view>

#include "formats/io/sink.hpp"

namespace tilewright {

struct TiledElement;

/// Each is spelt as its option is, and is empty if the result does not say.
struct Provenance {
  std::string seed;
  /// "X,Y,WxH[xD]", if it is a part of a world.
  std::string world_region;
};

/// Passes a PNG file on to `sink`, which must outlive it, with a text chunk for each, and one
/// that says who wrote it.
Sink with_png_text(const Provenance& provenance, const Sink& sink);
Provenance provenance_of_png(std::string_view bytes);

/// As properties of the map, in place of any that it took over from a sample.
void set_tiled_properties(const Provenance& provenance, TiledElement& map);
Provenance provenance_of_tiled(const TiledElement& map);

}  // namespace tilewright

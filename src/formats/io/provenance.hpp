// What a result says of the run that made it, in each format that has a place for that.
#pragma once

#include <array>
#include <utility>

#include "formats/io/files.hpp"

namespace tilewright {

struct TiledElement;

/// Each is spelt as its option is, and is empty if the result does not say.
struct Provenance {
  std::string seed;
  /// "X,Y,WxH[xD]", if it is a part of a world.
  std::string world_region;

  /// Each has this name as a text chunk of a PNG file, and as a property of a Tiled map.
  [[nodiscard]] std::array<std::pair<std::string, std::string*>, 2> by_name() {
    return {{{"tilewright:seed", &seed}, {"tilewright:world_region", &world_region}}};
  }
};

/// As properties of the map, in place of any that it took over from a sample.
void set_tiled_properties(Provenance provenance, TiledElement& map);
Provenance provenance_of_tiled(const TiledElement& map);

}  // namespace tilewright

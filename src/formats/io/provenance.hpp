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

// A map that was written into a folder of tiles must not become one of them in the next run.

/// What marks our .obj, .png and .glb files near their start, and our .vox files at their end.
inline constexpr std::string_view stamp_mark = "Tilewright wrote";
inline constexpr std::string_view png_software{"Software\0Tilewright", 19};
inline constexpr std::string_view glb_generator = R"("generator":"Tilewright")";
inline constexpr std::string_view vox_chunk{"TWRT\0\0\0\0\0\0\0\0", 12};

inline bool is_own_result(const fs::path& file) {
  constexpr std::size_t reach_of_marks = 128;
  const std::string ends = peek_at_ends(file, reach_of_marks).value_or("");
  return ends.find(stamp_mark) != std::string::npos ||
         ends.find(png_software) != std::string::npos ||
         ends.find(glb_generator) != std::string::npos || ends.ends_with(vox_chunk);
}

inline std::string left_out_as_result(const fs::path& file) {
  return file.string() + ": Tilewright wrote this, so it is not taken as one of the folder's tiles";
}

}  // namespace tilewright

// A map that was written into a folder of tiles must not become one of them in the next run.
#pragma once

#include "formats/io/files.hpp"

namespace tilewright {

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

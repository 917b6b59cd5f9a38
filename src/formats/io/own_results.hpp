// A map that was written into a folder of tiles must not become one of them in the next run.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

/// What marks our .obj, .png and .glb files near their start, and our .vox files at their end.
inline constexpr std::string_view stamp_mark = "Tilewright wrote";
inline constexpr std::string_view png_software{"Software\0Tilewright", 19};
inline constexpr std::string_view glb_generator = R"("generator":"Tilewright")";
inline constexpr std::string_view vox_chunk{"TWRT\0\0\0\0\0\0\0\0", 12};

bool is_own_result(const std::filesystem::path& file);

std::string left_out_as_result(const std::filesystem::path& file);

}  // namespace tilewright

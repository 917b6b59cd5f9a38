#include "formats/io/own_results.hpp"

#include "formats/io/files.hpp"

namespace tilewright {

bool is_own_result(const std::filesystem::path& file) {
  constexpr std::size_t reach = 128;
  const std::string ends = peek_at_ends(file, reach).value_or("");
  return ends.find(stamp_mark) != std::string::npos ||
         ends.find(png_software) != std::string::npos ||
         ends.find(glb_generator) != std::string::npos || ends.ends_with(vox_chunk);
}

std::string left_out_as_result(const std::filesystem::path& file) {
  return file.string() + ": Tilewright wrote this, so it is not taken as one of the folder's tiles";
}

}  // namespace tilewright

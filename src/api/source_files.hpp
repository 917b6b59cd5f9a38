#pragma once

#include <filesystem>
#include <vector>

#include "run/source.hpp"

namespace tilewright {

class FileReader;

/// What a source owes to the files that it came from.
struct SourceFiles {
  /// The inputs, and all that they name.
  std::vector<std::filesystem::path> read;
  /// Draws a finished map as the program that wrote the files would. Null where ours will do.
  Image (*draw)(const Source&, const Map&, int scale) = nullptr;
  /// What reads a file that is named later, and where its path starts.
  const FileReader* reader = nullptr;
  std::filesystem::path folder;
  /// The map of which a part is rolled again. A result may take its place, as that is an edit of
  /// it.
  std::filesystem::path rerolled;
  /// An option gave the size or the wrapping, so a file that is checked is meant as a whole map.
  bool edges_by_option = false;
};

/// Empty if it came from memory.
inline const SourceFiles& files_of(const Source& source) {
  static const SourceFiles none;
  return source.files() ? *source.files() : none;
}

}  // namespace tilewright

#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "run/source.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

struct FileReader;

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

// The layers `files` and `no_files` each define these two.

/// Reads every format that a recipe can name. Null in the core library.
const FileReader* file_reader();

/// Compiles the recipe that `read` makes with these options, and reads the background they name.
/// Paths that it is given later start at `folder`. `earlier` are files that were read before.
std::shared_ptr<const Source> load_source(const std::function<Content()>& read,
                                          const InputOptions& options,
                                          const std::filesystem::path& folder,
                                          const std::vector<std::filesystem::path>& earlier = {});

}  // namespace tilewright

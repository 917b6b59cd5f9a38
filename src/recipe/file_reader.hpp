// All that a recipe needs of the file formats. The core library has none, and so no reader.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "content/content.hpp"
#include "json/json_node.hpp"
#include "settle/draft.hpp"
#include "tilewright/grid.hpp"

namespace tilewright {

struct Folder;

struct FileReader {
  using Path = std::filesystem::path;

  std::string (*bytes)(const Path&);
  Image (*art)(const Path&);
  Mesh (*mesh)(const Path&);
  Painting (*painting)(const Path&);
  /// The map that this recipe is to complete.
  Painting (*partial)(const Path&, Content&);
  void (*add_sample)(const Path&, Content&);

  /// The recipe's "modules". They choose the type of grid unless the recipe has.
  void (*add_modules)(const JsonNode& root, const Folder&, Draft&);

  /// Says that the names of the recipe's tiles are those of a file of Tiled's.
  void (*use_tiled)(const Path&, Content&);
  /// Once every file is read: gives Tiled's tiles their art, their tags and their turns.
  void (*describe_tiled)(Draft&, const InputOptions&);
};

/// Where a recipe's paths start, and what reads them.
struct Folder {
  std::filesystem::path path;
  const FileReader* reader = nullptr;

  /// The reader, for a file that is named at `place`. Fails if there is none.
  [[nodiscard]] const FileReader& files(std::string_view place) const;
};

/// What the core library says wherever a file is asked for.
[[noreturn]] void fail_for_want_of_formats(std::string_view place);

}  // namespace tilewright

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

class FileReader {
 public:
  using Path = std::filesystem::path;

  FileReader() = default;
  FileReader(const FileReader&) = delete;
  FileReader& operator=(const FileReader&) = delete;
  virtual ~FileReader() = default;

  [[nodiscard]] virtual std::string bytes(const Path& path) const = 0;
  [[nodiscard]] virtual Image art(const Path& path) const = 0;
  [[nodiscard]] virtual Mesh mesh(const Path& path) const = 0;
  [[nodiscard]] virtual Painting painting(const Path& path) const = 0;
  /// The map that this recipe is to complete.
  [[nodiscard]] virtual Painting partial(const Path& path, Content& content) const = 0;
  virtual void add_sample(const Path& path, Content& content) const = 0;

  /// The recipe's "modules". They choose the type of grid unless the recipe has.
  virtual void add_modules(const JsonNode& root, const Folder& folder, Draft& draft) const = 0;

  /// Says that the names of the recipe's tiles are those of a file of Tiled's.
  virtual void use_tiled(const Path& path, Content& content) const = 0;
  /// Once every file is read: gives Tiled's tiles their art, their tags and their turns.
  virtual void describe_tiled(Draft& draft, const InputOptions& options) const = 0;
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

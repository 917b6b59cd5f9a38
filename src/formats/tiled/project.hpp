// The classes of a Tiled project. A map holds only the members that differ from their defaults, and
// in JSON not even their types.
#pragma once

#include "formats/io/files.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

class TiledProject {
 public:
  /// The project in the document's folder, or in the nearest above it that has one.
  static TiledProject of(const fs::path& document);

  [[nodiscard]] bool empty() const { return classes_.empty(); }

  /// Gives the members of each class property in the document their types.
  void declare_members(TiledElement& document) const;
  /// The tile's bool properties that are true, with those that it has by its class. A member of a
  /// class property is "property.member".
  [[nodiscard]] std::vector<std::string> true_properties(const TiledElement& tile) const;

 private:
  void read(const fs::path& file);
  void read_object_types(const fs::path& file);
  /// The members of the class with that name that may be used so: "tile" or "property".
  [[nodiscard]] const TiledElement& members(const std::string& name, const char* use) const;

  /// Each has its "name", a flag for each use, and "properties".
  std::vector<TiledElement> classes_;
};

/// Empty if the tile has none.
std::string class_of_tile(const TiledElement& tile);

/// Whether a tile or a property in it has a class, so that its project may have more to say.
bool uses_classes(const TiledElement& document);

}  // namespace tilewright

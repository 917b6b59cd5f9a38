// What two filled paths have in common.
#pragma once

#include <glm/vec2.hpp>

#include <optional>

#include "content/polygons.hpp"

namespace tilewright::svg {

struct PathBounds {
  glm::dvec2 low;
  glm::dvec2 high;

  [[nodiscard]] bool overlaps(const PathBounds& other) const;
};

PathBounds bounds_of(const FilledPath& path);

/// It has no loops if they do not meet. There is no answer unless one of them is convex, or their
/// bounds lie apart.
std::optional<FilledPath> intersection(const FilledPath& path, const FilledPath& clip);

}  // namespace tilewright::svg

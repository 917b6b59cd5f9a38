#include "content/content.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright {

bool may_lay(const Learning& learning, const std::string& name, std::span<const std::string> tags,
             int way) {
  const auto names_it = [&](const std::string& word) {
    return word == name ||
           (word.starts_with("tag:") && std::ranges::count(tags, word.substr(4)) > 0);
  };
  if (way >= 2 && std::ranges::any_of(learning.never_turned, names_it)) return false;
  return way % 2 == 0 ||
         (learning.mirror && std::ranges::none_of(learning.never_mirrored, names_it));
}

Shape window_shape(const WindowSize& n, int dims) {
  Shape window{.dims = dims};
  for (int axis = 0; axis < dims; ++axis) {
    window.size[axis] = n.sides.at(n.sides.size() == 1 ? 0 : axis);
  }
  return window;
}

bool can_turn(const WindowSize& n) {
  return n.sides.size() < 2 || n.sides[0] == n.sides[1];
}

std::string window_text(const WindowSize& n) {
  return fmt::format("{}", fmt::join(n.sides, "x"));
}

void check_window_sides(const WindowSize& n, std::string_view place) {
  if (n.sides.empty() || n.sides.size() > max_dims) {
    fail(place, "the pattern size n has one to four numbers, not {}", n.sides.size());
  }
  const auto [shortest, longest] = std::ranges::minmax(n.sides);
  if (shortest >= 1 && longest >= 2 && longest <= limits::pattern_side) return;
  fail(place, "the pattern size n must be from 2 to the limit of {}{}, not {}",
       limits::pattern_side, n.sides.size() > 1 ? " on its longest side, and 1 or more on all" : "",
       window_text(n));
}

bool fits_in_a_window(const Content& content, const Shape& box) {
  const bool tiled = content.model_type() == ModelType::tiled;
  const Shape window = tiled ? Shape{} : window_shape(content.learning.n, content.grid.shape.dims);
  return content.grid.absent.empty() &&
         std::ranges::equal(box.size, window.size, std::less_equal());
}

void check_sample_size(std::size_t cells, std::string_view place) {
  if (cells <= limits::sample_cells) return;
  fail(place, "a sample of {} cells is past the limit of {}", cells, limits::sample_cells);
}

}  // namespace tilewright

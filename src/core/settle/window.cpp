#include "settle/window.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/fail.hpp"
#include "content/window.hpp"

namespace tilewright {

void settle_window(Content& content) {
  Learning& learning = content.learning;
  std::vector<int>& sides = learning.n.sides;
  if (learning.type != ModelType::overlapping || sides.size() == 1) return;

  const std::string given = window_text(learning.n);
  const int dims = content.grid.shape.dims;
  while (std::ssize(sides) > dims && sides.back() == 1) sides.pop_back();
  if (std::ssize(sides) != dims) {
    fail(content.place, "the output is {0}D, so the pattern size n is one number or {0}, not {1}",
         dims, given);
  }
  if (std::ranges::count(sides, sides.front()) == dims) {
    sides.resize(1);
  } else if (content.grid.is_staggered()) {
    fail(content.place,
         "on hexagons and diamonds a pattern is as wide every way, so n is one number, not {}",
         given);
  }
  if (!can_turn(learning.n) && learning.symmetry > 2) {
    fail(content.place,
         "a quarter turn would swap the width and height of a {} pattern, so symmetry must be 1, "
         "or 2 for mirror images, not {}",
         given, learning.symmetry);
  }
}

}  // namespace tilewright

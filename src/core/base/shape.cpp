#include "base/shape.hpp"

#include <fmt/format.h>

#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright {

Shape Shape::of(std::span<const std::int64_t> sizes, std::string_view place) {
  if (sizes.empty() || sizes.size() > max_dims) {
    fail(place, "a size has one to four numbers, not {}", sizes.size());
  }
  const std::string text = fmt::format("{}", fmt::join(sizes, "x"));
  Shape shape{.dims = static_cast<int>(sizes.size())};
  std::uint64_t cells = 1;
  for (int axis = 0; axis < shape.dims; ++axis) {
    if (sizes[axis] < 1) fail(place, "each side of the size {} must be at least 1", text);
    const auto side = static_cast<std::uint64_t>(sizes[axis]);
    if (side > limits::cells / cells) {
      fail(place, "the size {} is past the limit of {} cells", text, limits::cells);
    }
    cells *= side;
    shape.size[axis] = static_cast<int>(side);
  }
  return shape;
}

std::string Shape::text() const {
  return fmt::format("{}", fmt::join(size.begin(), size.begin() + dims, "x"));
}

std::string Shape::text(const Point& at) const {
  return fmt::format("{}", fmt::join(at.begin(), at.begin() + dims, ","));
}

}  // namespace tilewright

// Boxes of one to four dimensions, and maps on them. x runs right, y down and z up.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

inline constexpr int max_dims = 4;

/// Axes past a shape's `dims` are 0.
using Point = std::array<int, max_dims>;
/// One flag for each axis.
using Axes = std::array<bool, max_dims>;

/// A box whose cells are numbered with x fastest. Axes past `dims` have size 1.
struct Shape {
  int dims = 2;
  Point size{1, 1, 1, 1};

  /// Checks the sizes, and the limit on cells; `place` goes in the error.
  static Shape of(std::span<const std::int64_t> sizes, std::string_view place);

  [[nodiscard]] std::size_t cells() const { return stride(max_dims); }

  [[nodiscard]] std::size_t stride(int axis) const {
    std::size_t product = 1;
    for (int below = 0; below < axis; ++below) product *= size[below];
    return product;
  }

  [[nodiscard]] std::size_t index(const Point& at) const {
    std::size_t sum = 0;
    for (int axis = max_dims - 1; axis >= 0; --axis) sum = sum * size[axis] + at[axis];
    return sum;
  }

  [[nodiscard]] Point point(std::size_t index) const {
    Point at{};
    for (int axis = 0; axis < dims; ++axis) {
      at[axis] = static_cast<int>(index % size[axis]);
      index /= size[axis];
    }
    return at;
  }

  [[nodiscard]] bool contains(const Point& at) const {
    for (int axis = 0; axis < max_dims; ++axis) {
      if (at[axis] < 0 || at[axis] >= size[axis]) return false;
    }
    return true;
  }

  [[nodiscard]] std::vector<int> sizes() const { return {size.begin(), size.begin() + dims}; }
  /// "40x28"
  [[nodiscard]] std::string text() const;
  /// "2,3"
  [[nodiscard]] std::string text(const Point& at) const;

  bool operator==(const Shape&) const = default;
};

/// A named tile in each cell of a box: a sample, or a result.
struct Map {
  static constexpr std::int32_t undecided = -1;
  /// A cell outside the outline.
  static constexpr std::int32_t absent = -2;

  Shape shape;
  std::vector<std::string> tiles;   ///< distinct names
  std::vector<std::int32_t> cells;  ///< indexes `tiles`, x fastest
};

/// A cell for each character, such as {"..#", ".##"}. Throws an InputError if the rows differ in
/// length.
Map map_of_rows(const std::vector<std::string>& rows);

}  // namespace tilewright

// Boxes of one to four dimensions, and positions in them. x runs right, y down and z up.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/checkpoint.hpp"

namespace tilewright {

inline constexpr int max_dims = 4;
inline constexpr std::string_view axis_names = "xyzw";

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

/// Calls `visit(point)` for each cell, in the order of their numbers. Each row is a checkpoint.
template <typename Visit>
void for_each_point(const Shape& shape, Visit visit) {
  for (int w = 0; w < shape.size[3]; ++w) {
    for (int z = 0; z < shape.size[2]; ++z) {
      for (int y = 0; y < shape.size[1]; ++y) {
        checkpoint(shape.size[0]);
        for (int x = 0; x < shape.size[0]; ++x) visit(Point{x, y, z, w});
      }
    }
  }
}

/// The sides of a box are numbered -x +x -y +y -z +z -w +w, so `side ^ 1` is the opposite one.
constexpr int side_of(int axis, bool positive) {
  return 2 * axis + (positive ? 1 : 0);
}

inline std::string side_name(int side) {
  return {side % 2 == 0 ? '-' : '+', axis_names[side / 2]};
}

/// The remainder that is never negative.
template <typename Int>
constexpr Int floor_mod(Int value, Int divisor) {
  const Int rest = value % divisor;
  return rest < 0 ? rest + divisor : rest;
}

}  // namespace tilewright

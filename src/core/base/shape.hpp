// Going through the cells of a Shape, and naming its axes and sides.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "base/checkpoint.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

inline constexpr std::string_view axis_names = "xyzw";

inline Point shifted(Point at, const Point& offset) {
  for (int axis = 0; axis < max_dims; ++axis) at[axis] += offset[axis];
  return at;
}

/// Calls `visit(point)` or `visit(point, number)` for each cell, in the order of their numbers.
/// Each row is a checkpoint.
template <typename Visit>
void for_each_point(const Shape& shape, Visit visit) {
  std::size_t number = 0;
  for (int w = 0; w < shape.size[3]; ++w) {
    for (int z = 0; z < shape.size[2]; ++z) {
      for (int y = 0; y < shape.size[1]; ++y) {
        checkpoint(shape.size[0]);
        for (int x = 0; x < shape.size[0]; ++x) {
          if constexpr (std::is_invocable_v<Visit, Point, std::size_t>) {
            visit(Point{x, y, z, w}, number++);
          } else {
            visit(Point{x, y, z, w});
          }
        }
      }
    }
  }
}

/// Calls `visit(point)` for the first cell of each row.
template <typename Visit>
void for_each_row(Shape shape, Visit visit) {
  const int width = std::exchange(shape.size[0], 1);
  for_each_point(shape, [&](const Point& at) {
    checkpoint(width);
    visit(at);
  });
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

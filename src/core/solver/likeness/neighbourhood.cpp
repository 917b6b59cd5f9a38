#include "solver/likeness/neighbourhood.hpp"

#include <cmath>
#include <cstdlib>

namespace tilewright {
namespace {

/// Each ring or shell of cells weighs about the same, and no column of weights sums past a byte.
int weight_at(int distance_squared, int dims) {
  if (distance_squared == 0) return 0;
  return static_cast<int>(
      std::lround(dims <= 2 ? 22 / std::sqrt(distance_squared) : 16.0 / distance_squared));
}

int length_squared(const Point& by) {
  return by[0] * by[0] + by[1] * by[1] + by[2] * by[2] + by[3] * by[3];
}

void link_rows(std::vector<Neighbourhood::Row>& rows) {
  for (Neighbourhood::Row& row : rows) {
    for (int other = 0; other < std::ssize(rows); ++other) {
      Point apart{};
      for (int axis = 0; axis < max_dims; ++axis) {
        apart[axis] = std::abs(rows[other].start[axis] - row.start[axis]);
      }
      if (std::ranges::max(apart) <= 1) row.near.push_back(other);
      if (length_squared(apart) == 1 &&
          length_squared(rows[other].start) < length_squared(row.start)) {
        row.inward.push_back(other);
      }
    }
  }
}

Neighbourhood neighbourhood_for(int dims) {
  const Point reach = neighbourhood_radii(dims);
  Neighbourhood neighbourhood;
  for_each_point(with_margin({.dims = dims}), [&](Point by) {
    const int column = by[0];
    for (int axis = 0; axis < max_dims; ++axis) by[axis] -= reach[axis];
    if (column == 0) neighbourhood.rows.push_back({.start = by});
    const int weight = weight_at(length_squared(by), dims);
    neighbourhood.offsets.push_back(
        {by, length_squared(by), static_cast<int>(neighbourhood.rows.size()) - 1, column, weight});
  });
  std::ranges::stable_sort(neighbourhood.offsets, {}, &Neighbourhood::Offset::distance_squared);
  link_rows(neighbourhood.rows);
  return neighbourhood;
}

}  // namespace

const Neighbourhood& Neighbourhood::in(int dims) {
  if (dims <= 2) {
    static const std::array flat{neighbourhood_for(1), neighbourhood_for(2)};
    return flat[dims - 1];
  }
  static const std::array solid{neighbourhood_for(3), neighbourhood_for(4)};
  return solid[dims - 3];
}

std::span<const Neighbourhood::Offset> Neighbourhood::within(int distance_squared) const {
  return {offsets.begin(),
          std::ranges::upper_bound(offsets, distance_squared, {}, &Offset::distance_squared)};
}

Frame::Frame(const Shape& of, std::uint32_t corner) : shape(of) {
  for (int axis = 0; axis < max_dims; ++axis) {
    stride[axis] = static_cast<int>(with_margin(shape).stride(axis));
  }
  start = corner + step(neighbourhood_radii(shape.dims));
  const Neighbourhood& neighbourhood = Neighbourhood::in(shape.dims);
  for (const Neighbourhood::Offset& offset : neighbourhood.offsets)
    to_offset.push_back(step(offset.by));
  for (const Neighbourhood::Row& row : neighbourhood.rows) to_row.push_back(step(row.start));
}

Point Frame::point(std::uint32_t place) const {
  Point at{static_cast<int>(place - start)};
  for (int axis = shape.dims - 1; axis > 0; --axis) {
    at[axis] = at[0] / stride[axis];
    at[0] %= stride[axis];
  }
  return at;
}

}  // namespace tilewright

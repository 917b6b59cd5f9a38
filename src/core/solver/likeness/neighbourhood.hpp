// The cells that are compared round a cell, as tables that depend only on the number of dimensions.
#pragma once

#include "solver/likeness/likeness.hpp"

namespace tilewright {

/// So many cells along x are compared at once, though fewer may count.
inline constexpr int row_length = 16;
using ByteRow = std::array<std::uint8_t, row_length>;

struct Neighbourhood {
  struct Row {
    Point start;  ///< of its first cell
    /// The rows that touch it, even at a corner, and itself.
    std::vector<int> near;
    /// The rows beside it that are a step nearer to the middle.
    std::vector<int> inward;
  };

  struct Offset {
    Point by;
    int distance_squared = 0;
    int row = 0;
    int column = 0;
    /// What a difference there costs. It falls with the distance.
    int weight = 0;
  };

  static const Neighbourhood& in(int dims);

  /// The offsets up to this squared distance.
  [[nodiscard]] std::span<const Offset> within(int distance_squared) const;

  std::vector<Row> rows;
  /// Nearest first, from the cell itself.
  std::vector<Offset> offsets;
};

/// A box of cells with a margin as wide as a neighbourhood reaches, so that no look from one of
/// them needs a test. Its places are numbered with x fastest, so a step is an addition.
struct Frame {
  /// Its margin starts at the number `corner`.
  Frame(const Shape& of, std::uint32_t corner);

  [[nodiscard]] int step(const Point& by) const {
    return by[0] + by[1] * stride[1] + by[2] * stride[2] + by[3] * stride[3];
  }
  /// Of a place that is not in the margin.
  [[nodiscard]] Point point(std::uint32_t place) const;

  Shape shape;
  Point stride{};
  std::uint32_t start = 0;  ///< the number of its first cell
  /// The step to each of the neighbourhood's offsets, and to the start of each of its rows.
  std::vector<int> to_offset;
  std::vector<int> to_row;
};

}  // namespace tilewright

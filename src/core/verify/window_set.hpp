// Numbers windows exactly, at a cost that hardly depends on their size, by the method of Karp,
// Miller and Rosenberg (1972): a long stretch is known by the numbers of a few shorter stretches
// that cover it. Stretches grow along x, then along y, and so on.
#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <string>
#include <vector>

#include "verify/raster.hpp"
#include "verify/trial.hpp"
#include "verify/triple_table.hpp"

namespace tilewright::verify {

class WindowSet {
 public:
  /// The number of every window that was never learnt.
  static constexpr std::uint32_t stranger = TripleTable::stranger;

  /// `place` goes in errors.
  WindowSet(const Shape& window, std::string place);

  /// The sample, with a margin that lets a window start at each cell if it wraps.
  [[nodiscard]] Numbers with_margin(const Numbers& sample, bool wrap) const;
  /// Adds the windows that lie inside `values`, and returns their numbers, by where they start.
  Numbers learn(Numbers values);
  /// The numbers of a result's windows. There are none if it is too small.
  [[nodiscard]] Numbers find(const Trial& trial) const { return find(trial, 0, INT_MAX); }
  /// Only of those that start from `begin` up to `end` along the `band_axis`.
  [[nodiscard]] Numbers find(const Trial& trial, int begin, int end) const;

  static int band_axis(const Shape& shape) { return std::max(shape.dims - 1, 1); }

 private:
  /// One step of growth.
  struct Stage {
    int axis = 0;
    /// Where the second and third stretch start.
    std::array<int, 2> offsets{};
    TripleTable table;
  };

  Shape window_;
  std::string place_;
  std::vector<Stage> stages_;
};

}  // namespace tilewright::verify

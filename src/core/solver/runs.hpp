// How much content has been copied at each shift between the exemplar and the map. A long run is a
// pasted piece of the sample.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/exemplar.hpp"

namespace tilewright {

/// It keeps the long runs and may forget short ones, as the summary of Misra and Gries (1982) does.
class Runs {
 public:
  explicit Runs(const Exemplar& exemplar) : exemplar_(exemplar) {}

  void clear() { runs_.assign(std::size_t{1} << slot_bits, {}); }

  void add(Origin origin, const Point& at) {
    const std::uint32_t shift = shift_of(origin, at);
    Run& run = runs_[slot(shift)];
    if (run.shift == shift) {
      ++run.cells;
    } else if (run.cells > too_short_to_keep) {
      --run.cells;
    } else {
      run = {shift, 1};
    }
  }

  /// That of the run which copying this place to that position would continue.
  [[nodiscard]] std::uint32_t length(Origin origin, const Point& at) const {
    const std::uint32_t shift = shift_of(origin, at);
    const Run& run = runs_[slot(shift)];
    return run.shift == shift ? run.cells : 0;
  }

 private:
  static constexpr int slot_bits = 12;
  static constexpr std::uint32_t too_short_to_keep = 4;

  struct Run {
    std::uint32_t shift = 0;
    std::uint32_t cells = 0;
  };

  static std::uint32_t slot(std::uint32_t shift) { return shift * 0x9e3779b1U >> (32 - slot_bits); }

  [[nodiscard]] std::uint32_t shift_of(Origin origin, const Point& at) const {
    const Frame& frame = exemplar_.frame(origin);
    std::uint32_t shift = origin;
    for (int axis = 0; axis < max_dims; ++axis) {
      shift -= static_cast<std::uint32_t>(at[axis]) * frame.stride[axis];
    }
    return shift;
  }

  const Exemplar& exemplar_;
  std::vector<Run> runs_;
};

}  // namespace tilewright

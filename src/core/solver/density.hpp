// How much content has been laid in each neighbourhood of a map. Usage alone would let one part of
// the map fill up while another stays bare.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "solver/exemplar.hpp"

namespace tilewright {

class Density {
 public:
  struct Tally {
    int cells = 0;
    int content = 0;
  };

  /// A neighbourhood is three squares by three, and somewhat larger than a sample.
  Density(const Exemplar& exemplar, const Shape& shape) {
    const Point sample = exemplar.frames().front().shape.size;
    const auto area = static_cast<unsigned>(sample[0] * sample[1]);
    side_bits_ = std::clamp(static_cast<int>(std::bit_width(area)) / 2 - 1, 3, 5);
    width_ = (shape.size[0] >> side_bits_) + 3;
    squares_.resize(static_cast<std::size_t>(width_) * ((shape.size[1] >> side_bits_) + 3));
  }

  void clear() { std::ranges::fill(squares_, Tally{}); }

  /// `cells` is 1 for a cell that is decided, and -1 for one that no longer is.
  void add(const Point& at, bool is_content, int cells) {
    Tally& square = squares_[square_of(at)];
    square.cells += cells;
    square.content += is_content ? cells : 0;
  }

  [[nodiscard]] Tally round(const Point& at) const {
    Tally sum;
    for (const int row : {-width_, 0, width_}) {
      for (const int column : {-1, 0, 1}) {
        sum.cells += squares_[square_of(at) + row + column].cells;
        sum.content += squares_[square_of(at) + row + column].content;
      }
    }
    return sum;
  }

 private:
  [[nodiscard]] int square_of(const Point& at) const {
    return ((at[1] >> side_bits_) + 1) * width_ + (at[0] >> side_bits_) + 1;
  }

  int side_bits_;
  int width_;
  std::vector<Tally> squares_;  ///< with a margin of one
};

}  // namespace tilewright

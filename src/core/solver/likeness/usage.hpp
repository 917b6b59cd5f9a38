// Tallies of what a search has copied, which keep its choices varied.
#pragma once

#include "solver/likeness/exemplar.hpp"
#include "solver/problem.hpp"

namespace tilewright {

/// How much content has been laid in each district of a map. Usage alone would let one part of the
/// map fill up while another stays bare.
class Density {
 public:
  struct Tally {
    int cells = 0;
    int content = 0;
  };

  /// A district is three squares by three, and somewhat larger than a sample.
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

/// How much content has been copied at each shift between the exemplar and the map. A long run is a
/// pasted piece of the sample.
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

/// Which parts of an exemplar a search has lately copied more often than is their due, and which
/// less. Without it the plain background would win every choice, since it always matches. After the
/// histogram term of Kopf and others (2007).
class Usage {
 public:
  /// For the cells of a zone, whose weights may ask for more or less of some tiles.
  Usage(const Problem& problem, const Zone& zone);

  void add(Origin origin) {
    const Tile tile = exemplar_.tile(origin);
    ++uses_[tile];
    ++cells_;
    ++unreckoned_;
    wear_[slot(origin)] += wear_per_use_[tile];
    all_wear_ += wear_per_use_[tile];
  }

  void remove(Origin origin) {
    const Tile tile = exemplar_.tile(origin);
    // The use may have been half forgotten.
    cells_ -= std::min(uses_[tile], 1U);
    uses_[tile] -= std::min(uses_[tile], 1U);
    const std::uint32_t wear = std::min<std::uint32_t>(wear_[slot(origin)], wear_per_use_[tile]);
    wear_[slot(origin)] -= wear;
    all_wear_ -= wear;
  }

  /// Brings the two measures below up to date, or nearly.
  void refresh();

  /// How much more than the average this place has been copied. One copy is `one_copy`.
  [[nodiscard]] int wear(Origin origin) const {
    return static_cast<int>(wear_[slot(origin)]) - mean_wear_;
  }
  /// The logarithm of a tile's uses over its due.
  [[nodiscard]] int excess(Tile tile) const { return excess_[tile]; }

  /// The same, by how far weights have moved its due from its share of the samples. Copying pulls
  /// it back there, so it takes a firmer hand. It is 0 for most tiles.
  [[nodiscard]] int unwanted(Tile tile) const { return excess_[tile] * change_[tile] / 256; }
  /// The same as `excess`, for all the content of a district.
  [[nodiscard]] int excess(const Density::Tally& near) const;

  static constexpr int one_copy = 16;

 private:
  [[nodiscard]] std::size_t slot(Origin origin) const {
    return exemplar_.source(origin) & (wear_.size() - 1);
  }
  void forget_half();

  const Exemplar& exemplar_;
  // For each tile.
  std::vector<std::uint32_t> due_;  ///< in `whole_share`ths
  std::vector<std::uint16_t> wear_per_use_;
  std::vector<int> change_;  ///< the logarithm of how far weights have moved its due, either way
  std::vector<std::uint32_t> uses_;
  std::vector<int> excess_;
  /// For each cell of the samples. Those of a very large one share.
  std::vector<std::uint32_t> wear_;

  std::uint64_t all_wear_ = 0;
  int mean_wear_ = 0;
  std::uint32_t cells_ = 0;
  std::uint32_t unreckoned_ = 0;
  std::uint32_t halvings_ = 0;
};

}  // namespace tilewright

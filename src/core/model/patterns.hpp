// The overlapping model (Gumin, 2016): the windows of the samples, and how they overlap.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/samples.hpp"
#include "model/window_table.hpp"
#include "solver/rules.hpp"

namespace tilewright {

/// Numbers patterns in Gumin's order: by position, x fastest, with the symmetries innermost.
class PatternFinder {
 public:
  /// `known` patterns, end to end, keep their numbers.
  PatternFinder(const Shape& window, const Learning& learning,
                std::span<const std::int32_t> known = {});

  /// The pattern that starts at each position of the sample where one does, or no_tile where the
  /// window holds an absent cell.
  struct Found {
    Shape origins;
    std::vector<Tile> patterns;
  };
  Found scan(const NumberedSample& sample);

  /// What a pattern that `scan` returned is in each of the orientations, itself first.
  [[nodiscard]] std::span<const Tile> images(Tile pattern) const {
    return std::span(images_).subspan(pattern * moves_.size(), moves_.size());
  }

  [[nodiscard]] const WindowTable& table() const { return table_; }

 private:
  Tile number(WindowTable::Window window, const std::string& place);
  void add_images(Tile pattern, WindowTable::Window window, const NumberedSample& sample);

  Shape window_;
  bool wrap_;
  /// For each orientation, where each cell of a window goes.
  std::vector<std::vector<std::uint32_t>> moves_;
  WindowTable table_;
  /// no_tile until the pattern is met upright, so that each is turned only once.
  std::vector<Tile> images_;
  std::vector<std::int32_t> turned_;
};

/// Throws an InputError if so many patterns of that length are past the limits.
void check_pattern_count(std::size_t patterns, std::size_t length, const std::string& place);
[[noreturn]] void refuse_small_sample(const NumberedSample& sample, const std::string& window);

/// The cells that two neighbouring windows share, as indexes into each.
struct Overlap {
  std::vector<std::size_t> negative;  ///< of the window on the positive side, which faces back
  std::vector<std::size_t> positive;
};

/// Adds the next two relations: patterns may be neighbours where they agree in the overlap.
void add_overlap(const Overlap& overlap, std::span<const std::int32_t> patterns, std::size_t length,
                 Rules& rules);

/// Lets two patterns stand side by side where they agree in every cell that they share.
void add_overlaps(const Shape& window, std::span<const std::int32_t> patterns, Rules& rules);

}  // namespace tilewright

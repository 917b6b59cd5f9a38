// A recipe's samples in the model's own numbers: its values, and the solver's tiles.
#pragma once

#include <string>
#include <string_view>

#include "solver/rules.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

struct Model;

struct NumberedSample {
  Shape shape;                      ///< with as many axes as the output
  std::vector<std::int32_t> cells;  ///< the values' representatives, or Map::absent
  std::string place;
  double weight = 1;
  /// The cells that have a window of their own.
  Shape origins = shape;
  /// In the overlapping model, the pattern of each origin, or no_tile where a cell of its window is
  /// missing. On hexagons and diamonds there is such a list for each way, end to end.
  std::vector<Tile> patterns;
};

struct LearntSamples {
  std::vector<NumberedSample> list;
  /// How many of their orientations are learnt. The first is upright.
  int ways = 1;
  /// For each way, what each value becomes, or Map::absent. Empty if they stay as they are.
  std::vector<std::vector<std::int32_t>> turned;
  /// If patterns are boxes, what each becomes in each way. One that is never upright has no_tile.
  std::vector<Tile> images;
  /// For each value, the weight that the recipe gives it.
  std::vector<double> factors;

  [[nodiscard]] std::int32_t laid(std::int32_t value, int way) const {
    return turned.empty() ? value : turned[way][value];
  }

  /// The solver's tile for the window at an origin once the sample is laid that way, or no_tile.
  [[nodiscard]] Tile tile_at(const NumberedSample& sample, std::size_t origin, int way) const {
    if (sample.patterns.empty()) {
      const std::int32_t value = sample.cells[origin];
      const std::int32_t image = value < 0 ? value : laid(value, way);
      return image < 0 ? no_tile : static_cast<Tile>(image);
    }
    if (images.empty()) return sample.patterns[way * sample.cells.size() + origin];
    const Tile upright = sample.patterns[origin];
    return upright == no_tile ? no_tile : images[upright * ways + way];
  }
};

/// The end of a message about a sample that is past a limit.
inline constexpr std::string_view too_varied_advice =
    "the method can only copy a sample in which so little repeats, such as a photograph: try "
    "--colours 8 or fewer, a smaller picture, a smaller N or less symmetry";

/// Scales a count for each of the solver's tiles by the recipe's weights.
std::vector<double> weights_from_counts(const Model& model, std::vector<double> counts);

}  // namespace tilewright

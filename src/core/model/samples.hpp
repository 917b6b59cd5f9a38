// A recipe's samples, with one numbering of the values for them all.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "content/content.hpp"
#include "model/orientation.hpp"

namespace tilewright {

struct NumberedSample {
  Shape shape;                      ///< with as many axes as the output
  std::vector<std::int32_t> cells;  ///< values, or Map::absent
  std::string place;
  /// For each way in which it is learnt, what each value becomes. Empty if they stay as they are.
  std::vector<std::vector<std::int32_t>> turned;

  [[nodiscard]] std::int32_t laid(std::int32_t value, std::size_t way) const {
    return turned.empty() ? value : turned[way][value];
  }
};

struct NumberedSamples {
  /// The names that occur, in the order in which the samples list them, and then their turns.
  std::vector<std::string> values;
  /// As Model::class_of. The cells of the samples hold classes.
  std::vector<std::int32_t> class_of;
  std::vector<NumberedSample> list;
};

/// The end of a message about a sample that is past a limit.
inline constexpr std::string_view too_varied_advice =
    "the method can only copy a sample in which so little repeats, such as a photograph: try "
    "--colours 8 or fewer, a smaller picture, a smaller N or less symmetry";

NumberedSamples number_samples(const Content& content);

}  // namespace tilewright

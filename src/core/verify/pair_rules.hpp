// Which values may meet with two given sides, worked out afresh from the recipe.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/bit_matrix.hpp"
#include "verify/catalogue.hpp"

namespace tilewright::verify {

/// A bit for each ordered pair of values, with a last row and column for `blank`.
class PairMatrix {
 public:
  PairMatrix(int first_side, int second_side, Value values)
      : side(first_side), back(second_side), bits_(values + 1) {}

  void allow(Value a, Value b) { bits_.insert(a, b); }
  /// Says whether each of `first` may stand with each of `second`.
  void set(Values first, const Values& second, bool allowed);
  [[nodiscard]] bool allows(Value a, Value b) const { return bits_.at(a, b); }

  int side;  ///< of the first value
  int back;  ///< of the second

 private:
  BitMatrix bits_;
};

/// A matrix for each way in which cells meet in Adjacency's runs.
struct PairRules {
  std::vector<PairMatrix> matrices;
  std::vector<std::size_t> by_meeting;  ///< indexes them, by meeting_number
};

/// The inner sides of modules allow anything here, since module_check judges them.
PairRules pair_rules(const Content& content, const Catalogue& catalogue,
                     std::span<const Numbers> samples);

}  // namespace tilewright::verify

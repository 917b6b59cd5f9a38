// Everything that narrows some cells before the search starts is a restriction.
#pragma once

#include <string>
#include <vector>

#include "base/bitset.hpp"
#include "content/stretch.hpp"
#include "model/model.hpp"

namespace tilewright {

/// These positions of the output hold only these values.
struct Restriction {
  Stretches positions;
  Bitset allowed;
  /// `allowed` holds patterns and not values, and speaks of the window that starts at a position.
  bool of_patterns = false;
  /// What the user asked for, such as "the ground". Several restrictions may share a cause.
  std::string cause;
};

/// At these positions of the output, each value's weight is multiplied by its factor.
struct Reweighting {
  Stretches positions;
  std::vector<double> factors;
};

/// The cell at a position that a constraint names. Throws an InputError if the output lacks it.
Cell named_cell(const Grid& grid, const std::vector<int>& position, const std::string& place);

Stretches border_positions(const Grid& grid, const Border& border, const std::string& place);

}  // namespace tilewright

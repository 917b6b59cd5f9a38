// How far apart each family's planes lie. Four planes meet again and again only if their spacings
// are in the right ratios, so the spacings are chosen together.
#pragma once

#include "continuous/catalogue.hpp"

namespace tilewright::continuous {

struct Periods {
  std::vector<double> of_family;  ///< in units of the spacing that was asked for
  /// The relations between the normals on which they rest. They hold only nearly.
  std::vector<Ties::Sum> sums;
};

/// Nothing if no even spacing repeats every corner, as none does for a pyramid with five sides.
/// With `only_needed`, no more planes are made to meet than the corners need.
std::optional<Periods> periods_of(const Frame& frame, const Catalogue& catalogue, bool only_needed);

}  // namespace tilewright::continuous

// Everything that narrows or weighs some cells before the search starts, and the zones that result.
#pragma once

#include "model/model.hpp"
#include "model/steering/locator.hpp"

namespace tilewright {

/// These positions of the output hold only these values.
struct Restriction {
  CellRuns positions;
  Bitset allowed;
  /// `allowed` holds patterns and not values, and speaks of the window that starts at a position.
  bool of_patterns = false;
};

/// At these positions of the output, each value's weight is multiplied by its factor.
struct Reweighting {
  CellRuns positions;
  std::vector<double> factors;
};

/// Of a window. A pattern's weight has this root of the factor of each of its values.
std::size_t cells_along_a_side(const Model& model);

enum class End : std::uint8_t { bottom, top };

/// One end of the output holds only what that end of the samples holds.
Restriction like_samples_at(End end, const Grid& grid, const Model& model);

/// The samples' ground lies along the output's bottom, and nowhere else.
std::vector<Restriction> ground_restrictions(const Content& content, const Model& model);

/// What a coarse map allows. It is the one that the recipe paints, or that its inner recipe gave.
/// Where groups may mix, it adds reweightings that favour one at a time.
std::vector<Restriction> coarse_restrictions(const Content& content, const Model& model,
                                             const Map& map, const Locator& locator,
                                             std::vector<Reweighting>& reweightings);

/// The recipe's grid under these, and with the `kept` cells of its partial map. No module is cut.
/// The cost is linear in the cells and in the positions restricted.
Problem zoned_problem(const Content& content, const Model& model,
                      std::span<const Restriction* const> restrictions,
                      std::span<const Reweighting> reweightings, const CellRuns& kept);

}  // namespace tilewright

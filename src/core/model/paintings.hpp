// What the names in a partial or a coarse map stand for.
#pragma once

#include <optional>
#include <vector>

#include "base/bitset.hpp"
#include "model/model.hpp"

namespace tilewright {

/// For each of the map's names the values that it stands for, or nothing if it stands for anything
/// or is not used. An unknown one is an InputError that says where it is.
std::vector<std::optional<Bitset>> painted_values(const Painting& painting, const Map& map,
                                                  const Model& model);

/// Makes undecided the cells that only say so: transparent pixels, and "?", " " or "-1" if no tile
/// has that name.
void clear_blanks(Painting& painting, const Model& model);

}  // namespace tilewright

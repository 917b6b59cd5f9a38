// What lies outside the map: the tiles or the socket that a border's cells must fit.
#pragma once

#include "model/steering/restrictions.hpp"

namespace tilewright {

/// Throws an InputError if the border's `outside` or `socket` means nothing under these rules.
void check_outside(const Content& content, const Model& model, const Border& border,
                   const std::string& place);

/// What those two keys ask of `positions`, which are the border's.
std::vector<Restriction> outside_restrictions(const Grid& grid, const Model& model,
                                              const Border& border, const CellRuns& positions);

}  // namespace tilewright

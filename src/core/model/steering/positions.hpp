// What a constraint's positions, borders, lines and mirrors are on each kind of grid.
#pragma once

#include "model/model.hpp"
#include "model/steering/cell_runs.hpp"

namespace tilewright {

/// The cell at a position that a constraint names. Throws an InputError if the output lacks it.
Cell named_cell(const Grid& grid, const std::vector<int>& position, const std::string& place);

CellRuns border_positions(const Grid& grid, const Border& border, const std::string& place);

/// The side, as CellShape numbers them, by which a line along MaxRun::axis leaves each cell. Throws
/// an InputError if the grid has no such lines.
int line_side(const Grid& grid, const std::string& axis, const std::string& place);

/// The partner of a cell whose mirror image is off the map.
inline constexpr std::uint32_t no_mirror_cell = ~std::uint32_t{0};

/// For each cell, where its mirror image lies when the axis is reversed. Throws an InputError if
/// the grid cannot be mirrored so.
std::vector<std::uint32_t> mirror_cells(const Grid& grid, int axis, const std::string& place);

/// The value that each becomes in the mirror, or Variant::missing. It is the first there is of: the
/// one that the rule swaps it with; its mirrored variant; and a variant of the same tile that has
/// its sockets mirrored. A value that is learnt from samples is its own image unless it is swapped.
std::vector<std::int32_t> mirror_images(const MirrorSymmetry& rule, const Model& model);

}  // namespace tilewright

// What a constraint's positions, lines and mirrors are on each kind of grid.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/grid.hpp"

namespace tilewright {

/// The cell at a position that a recipe wrote, if the shape has it.
std::optional<std::size_t> cell_at(const std::vector<int>& position, const Shape& shape);

/// The side, as CellShape numbers them, by which a line along MaxRun::axis leaves each cell. Throws
/// an InputError if the grid has no such lines.
int line_side(const Grid& grid, const std::string& axis, const std::string& place);

/// The partner of a cell whose mirror image is off the map.
inline constexpr std::uint32_t no_mirror_cell = ~std::uint32_t{0};

/// For each cell, where its mirror image lies when the axis is reversed. Throws an InputError if
/// the grid cannot be mirrored so. A lattice may have another `shape` than the grid's own.
std::vector<std::uint32_t> mirror_cells(const Grid& grid, const Shape& shape, int axis,
                                        const std::string& place);

}  // namespace tilewright

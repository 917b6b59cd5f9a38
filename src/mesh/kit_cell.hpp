// The cell that a kit's figures were made for.
#pragma once

#include <optional>
#include <span>

#include "content/figure.hpp"
#include "mesh/outline.hpp"

namespace tilewright {

/// Figures meet by their origins, which modellers seldom place alike. So where all have bases of
/// one size those are lined up, and where all stand on one floor, that. The floor's height comes in
/// as each `cell_origin`, and the point that meets the others' goes out as it.
void line_up(std::span<Figure> kit);

/// A hexagon if the figures have that shape, and otherwise a square.
Outline outline_of_kit(std::span<const Figure> kit);

/// In the figures' own units. The width is between opposite sides.
struct CellSize {
  std::optional<float> width;
  std::optional<float> height;
};

/// Sets each figure's cell to the box that the larger ones fill, overhangs apart, or to one of the
/// size that is given. They have been lined up, and at least one must have some area.
void measure_cells(std::span<Figure> kit, const Outline& outline, CellSize given);

}  // namespace tilewright

// What a figure shows at the faces of its cell.
//
// Every side is cut in two at its middle, and a top or bottom into the wedges between those halves
// and the centre. Each is read from the middle toward the corner, so a half and its mirror image
// are one section, and turning or mirroring a figure only changes the order of its sections.
#pragma once

#include "content/figure.hpp"
#include "mesh/outline.hpp"

namespace tilewright {

/// What rounding may do, in widths of a cell.
inline constexpr float least_tolerance = 0.001F;

/// One plumb line of a section.
struct Sounding {
  /// Where solid begins or ends, in widths of a cell.
  std::vector<float> heights;
  /// Of the ground. Transparent where colour says nothing about what fits.
  Colour paint;
};

using Section = std::vector<Sounding>;

/// Two for each side, clockwise from corner 0.
struct FigureSections {
  std::vector<Section> sides;
  std::vector<Section> bottom;
  std::vector<Section> top;
};

/// Without `layers`, only the ground counts, and not what hangs over it; and there is no top or
/// bottom. `tolerance` is in widths of a cell.
FigureSections sections_of(const Figure& figure, const Outline& outline, bool layers,
                           float tolerance);

}  // namespace tilewright

// What the shapes of a kit's figures tell: the cell that they were made for, and their sockets.
#pragma once

#include <set>

#include "content/content.hpp"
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
  /// The figures tip over, so their cell is a cube, which they may fill along any axis.
  bool tipping = false;
};

/// Sets each figure's cell to the box that the larger ones fill, overhangs apart, or to one of the
/// size that is given. They have been lined up, and at least one must have some area.
void measure_cells(std::span<Figure> kit, const Outline& outline, CellSize given);

/// The label of a face where there is nothing.
inline constexpr const char* open_label = "empty";

struct FigureSockets {
  Sockets sockets;
  /// For each side, whether there is more to it than level ground of one colour.
  std::vector<bool> features;
  /// The sockets of the sides that have no more to them.
  std::set<Socket> levels;
  /// The share of its top that is solid.
  float solid_top = 0;
};

/// For each figure. Tops and bottoms get sockets only with `layers`. `tolerance` is how far two
/// surfaces may be apart and still meet, in widths of a cell.
std::vector<FigureSockets> sockets_of_figures(std::span<const Figure> kit, const Grid& grid,
                                              bool layers, float tolerance);

/// For figures in cubes, sockets that can lie on any face.
std::vector<Sockets> rings_of_figures(std::span<const Figure> kit, float tolerance);

/// As TileEntry::looks_like. With `tips`, for all the ways to lay a cube.
std::vector<int> symmetry_of(const Figure& figure, const Grid& grid, bool tips = false);

}  // namespace tilewright

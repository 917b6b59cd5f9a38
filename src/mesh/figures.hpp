// Making figures, and measuring them.
#pragma once

#include "content/polygons.hpp"
#include "content/voxel_palette.hpp"
#include "mesh/figure_colours.hpp"

namespace tilewright {

/// Adds a flat convex polygon whose corners go clockwise from outside.
void add_polygon(Piece& piece, std::span<const Vec3> corners);

/// Adds a piece whose vertices have the same things.
void append(Piece& whole, const Piece& part);

void turn_inside_out(Piece& piece);

/// The piece that has just that colour. It is added if there is none.
Piece& piece_of_colour(Figure& figure, Colour colour);

/// The faces of the voxels that show, merged into rectangles.
Figure figure_of_voxels(Voxels voxels, const VoxelPalette& palette);

/// The triangles of solids: a piece for each finish that they use.
std::vector<Piece> pieces_of(const Polygons& solids);

Hull hull_of(const Figure& figure);

/// A position in a figure as one in its cell, whose box runs from 0 to 1 on each axis.
inline Vec3 in_cell(const Figure& figure, const Vertex& at) {
  return (vec(at) - vec(figure.cell_origin)) / vec(figure.cell_size);
}

/// Cuts a face into triangles that use all its vertices and no others. Its loops may touch each
/// other, and run straight through a vertex. Gives nothing if they cross.
std::vector<std::array<std::uint32_t, 3>> triangulate(const Polygon& face,
                                                      std::span<const Position> vertices);

}  // namespace tilewright

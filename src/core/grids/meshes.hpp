// Meshes whose faces are the cells of a grid: making them, and finding which faces touch.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "content/grid.hpp"

namespace tilewright {

/// Exactly width * height quads that fill a rectangle of that size, numbered so that face
/// x + y * width lies near x,y. The mesh is `rough`. Throws an InputError, with `place` in it, if
/// there is too little room.
Mesh irregular_quads(int width, int height, std::uint64_t seed, std::string_view place = {});

/// A cube with n by n quads on each face, blown up to a radius of 1: 6 * n * n in all.
Mesh quad_sphere(int n);
/// An icosahedron with n * n triangles on each face, blown up likewise: 20 * n * n in all.
Mesh triangle_sphere(int n);

/// What lies across one side of a face.
struct Across {
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  std::uint32_t face = none;  ///< `none` on the mesh's rim
  std::uint32_t side = 0;     ///< the side of that face which leads back
};

/// For each face, by side.
using Neighbours = std::vector<std::array<Across, 4>>;

/// Throws an InputError, with `place` in it, where the mesh is not a manifold. Its message counts
/// faces and vertices from 1, as an OBJ file does.
Neighbours neighbours_of(const Mesh& mesh, std::string_view place = {});

/// Whether all its faces lie at one height.
bool is_flat(const Mesh& mesh);

/// Winds a face the other way.
void turn_over(Face& face);

/// Winds every face of a piece as most of them are wound. Throws as `neighbours_of` does, and also
/// where the surface has only one side, or is pinched at a vertex.
void make_manifold(Mesh& mesh, std::string_view place);

/// Throws an InputError if a mesh of so many cells, in all its layers, is past the limit.
void check_mesh_size(std::uint64_t cells, std::string_view place);

/// Makes the faces of a manifold that is wound one way the grid's cells. Throws an InputError if
/// they differ in shape.
void lay_mesh(Mesh mesh, std::string_view place, Grid& grid);

/// A stable counting sort of numbers, by the key that each has in `keys`.
std::vector<std::uint32_t> sorted_by_key(std::span<const std::uint32_t> numbers,
                                         std::span<const std::uint32_t> keys);

}  // namespace tilewright

// Which faces of a mesh touch.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "tilewright/grid.hpp"

namespace tilewright {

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

}  // namespace tilewright

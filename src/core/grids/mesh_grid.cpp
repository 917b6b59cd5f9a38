#include "grids/mesh_grid.hpp"

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "grids/neighbours.hpp"

namespace tilewright {
namespace {

std::vector<GridEdge> edges_between_faces(const Mesh& mesh) {
  const Neighbours neighbours = neighbours_of(mesh);
  const int sides = static_cast<int>(mesh.faces.front().sides);
  std::vector<GridEdge> edges;
  edges.reserve(mesh.faces.size() * sides / 2);
  for (std::uint32_t face = 0; face < mesh.faces.size(); ++face) {
    for (int side = 0; side < sides; ++side) {
      const Across back = neighbours[face][side];
      if (back.face < face) edges.push_back({back.face, face, static_cast<int>(back.side), side});
    }
  }
  return edges;
}

}  // namespace

void check_mesh_size(std::uint64_t cells, std::string_view place) {
  // Unlike a lattice's, each cell has its own corners, edges and ports.
  constexpr std::uint64_t most = limits::memory_bytes / 512;
  if (cells > most) fail(place, "a mesh of {} cells is past the limit of {}", cells, most);
}

void lay_mesh(Mesh mesh, std::string_view place, Grid& grid) {
  const std::uint32_t sides = mesh.faces.front().sides;
  for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
    if (mesh.faces[face].sides == sides) continue;
    fail(place, "face {} has {} sides and face 1 has {}, but a tile fits only one shape of cell",
         face + 1, mesh.faces[face].sides, sides);
  }
  grid.edges = edges_between_faces(mesh);
  grid.mesh = std::make_shared<const Mesh>(std::move(mesh));
}

}  // namespace tilewright

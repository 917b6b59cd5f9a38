#include "grids/meshes.hpp"

#include <tuple>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/groups.hpp"
#include "base/limits.hpp"

namespace tilewright {
namespace {

void require_distinct_corners(const Mesh& mesh, std::string_view place) {
  for (std::size_t number = 1; const Face& face : mesh.faces) {
    const auto corners = std::span(face.corners).first(face.sides);
    for (const std::uint32_t vertex : corners) {
      if (std::ranges::count(corners, vertex) == 1) continue;
      fail(place, "the mesh is not a manifold: face {} has two corners at vertex {}", number,
           vertex + 1);
    }
    ++number;
  }
}

/// The faces that can be reached from `first`. Each is marked 1 in `winding` if it is wound as
/// `first` is, and else -1.
std::vector<std::uint32_t> piece_of(std::uint32_t first, const Mesh& mesh,
                                    const Neighbours& neighbours, std::vector<int>& winding,
                                    std::string_view place) {
  std::vector piece{first};
  winding[first] = 1;
  for (std::size_t next = 0; next < piece.size(); ++next) {
    checkpoint_at_turn(next);
    const std::uint32_t face = piece[next];
    for (std::size_t side = 0; side < 4; ++side) {
      const Across across = neighbours[face][side];
      if (across.face == Across::none) continue;
      const bool clash =
          mesh.faces[face].corners[side] == mesh.faces[across.face].corners[across.side];
      const int wanted = clash ? -winding[face] : winding[face];
      if (winding[across.face] == -wanted) {
        fail(place,
             "the mesh has only one side, like a Moebius strip: it twists at the edge between "
             "faces {} and {}",
             face + 1, across.face + 1);
      }
      if (std::exchange(winding[across.face], wanted) == 0) piece.push_back(across.face);
    }
  }
  return piece;
}

void wind_alike(Mesh& mesh, std::string_view place) {
  const Neighbours neighbours = neighbours_of(mesh, place);
  std::vector<int> winding(mesh.faces.size());
  for (std::uint32_t first = 0; first < mesh.faces.size(); ++first) {
    if (winding[first] != 0) continue;
    const auto piece = piece_of(first, mesh, neighbours, winding, place);
    std::int64_t votes = 0;
    for (const std::uint32_t face : piece) votes += winding[face];
    for (const std::uint32_t face : piece) {
      if ((winding[face] < 0) != (votes < 0)) turn_over(mesh.faces[face]);
    }
  }
}

/// The faces round a vertex must form one fan, in which each shares an edge with the next.
void require_fans(const Mesh& mesh, std::string_view place) {
  const Neighbours neighbours = neighbours_of(mesh, place);
  std::vector<bool> seen(4 * mesh.faces.size());
  std::vector<std::uint32_t> fan_at(mesh.vertices.size(), Across::none);
  const auto walk_fan = [&](std::uint32_t face, std::uint32_t corner) {
    const std::uint32_t vertex = mesh.faces[face].corners[corner];
    if (fan_at[vertex] != Across::none) {
      fail(place, "the mesh is not a manifold: faces {} and {} touch only at vertex {}",
           std::min(fan_at[vertex], face) + 1, std::max(fan_at[vertex], face) + 1, vertex + 1);
    }
    fan_at[vertex] = face;
    while (face != Across::none && !seen[4 * face + corner]) {
      seen[4 * face + corner] = true;
      const std::uint32_t sides = mesh.faces[face].sides;
      const Across back = neighbours[face][(corner + sides - 1) % sides];
      face = back.face;
      corner = back.side;
    }
  };
  // An open fan must be walked from its start, which is on the rim. What is then left is closed.
  for (const bool open : {true, false}) {
    for (std::uint32_t face = 0; face < mesh.faces.size(); ++face) {
      for (std::uint32_t corner = 0; corner < mesh.faces[face].sides; ++corner) {
        const bool on_rim = neighbours[face][corner].face == Across::none;
        if (on_rim == open && !seen[4 * face + corner]) walk_fan(face, corner);
      }
    }
  }
}

}  // namespace

std::vector<std::uint32_t> sorted_by_key(std::span<const std::uint32_t> numbers,
                                         std::span<const std::uint32_t> keys) {
  const auto key_at = [&](std::size_t i) { return keys[numbers[i]]; };
  return Groups(numbers, std::ranges::max(keys) + 1, key_at).members;
}

Neighbours neighbours_of(const Mesh& mesh, std::string_view place) {
  // A side's number is 4 * face + side. Sorting by their two vertices brings together the sides
  // that lie on one edge.
  std::vector<std::uint32_t> sides;
  std::vector<std::uint32_t> lower(4 * mesh.faces.size());
  std::vector<std::uint32_t> higher(lower.size());
  for (std::uint32_t number = 0; number < lower.size(); ++number) {
    checkpoint_at_turn(number);
    const auto& [corners, count] = mesh.faces[number / 4];
    const std::uint32_t side = number % 4;
    if (side >= count) continue;
    sides.push_back(number);
    std::tie(lower[number], higher[number]) =
        std::minmax(corners[side], corners[(side + 1) % count]);
  }
  sides = sorted_by_key(sorted_by_key(sides, higher), lower);

  Neighbours neighbours(mesh.faces.size());
  for (std::size_t i = 0; i + 1 < sides.size(); ++i) {
    const std::uint32_t a = sides[i];
    const std::uint32_t b = sides[i + 1];
    if (lower[a] != lower[b] || higher[a] != higher[b]) continue;
    if (const Across first = neighbours[a / 4][a % 4]; first.face != Across::none) {
      fail(place,
           "the mesh is not a manifold: the edge between vertices {} and {} belongs to faces {}, "
           "{} and {}, and an edge can join only two",
           lower[a] + 1, higher[a] + 1, first.face + 1, a / 4 + 1, b / 4 + 1);
    }
    neighbours[a / 4][a % 4] = {b / 4, b % 4};
    neighbours[b / 4][b % 4] = {a / 4, a % 4};
  }
  return neighbours;
}

bool is_flat(const Mesh& mesh) {
  const auto extent = [&](int axis) {
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
    for (const Face& face : mesh.faces) {
      for (const std::uint32_t corner : std::span(face.corners).first(face.sides)) {
        low = std::min(low, mesh.vertices[corner][axis]);
        high = std::max(high, mesh.vertices[corner][axis]);
      }
    }
    return high - low;
  };
  // A plane that was turned by a right angle is seldom exactly level.
  return extent(2) * 65'536 <= std::max(extent(0), extent(1));
}

void turn_over(Face& face) {
  std::swap(face.corners[1], face.corners[face.sides - 1]);
}

void make_manifold(Mesh& mesh, std::string_view place) {
  require_distinct_corners(mesh, place);
  wind_alike(mesh, place);
  require_fans(mesh, place);
}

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
  const Neighbours neighbours = neighbours_of(mesh);
  grid.edges.reserve(mesh.faces.size() * sides / 2);
  for (std::uint32_t face = 0; face < mesh.faces.size(); ++face) {
    for (int side = 0; std::cmp_less(side, sides); ++side) {
      const auto [other, back] = neighbours[face][side];
      if (other < face) grid.edges.push_back({other, face, static_cast<int>(back), side});
    }
  }
  grid.mesh = std::make_shared<const Mesh>(std::move(mesh));
}

}  // namespace tilewright

#include "grids/neighbours.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"

namespace tilewright {
namespace {

/// A face's side, filed under the lower of its two vertices.
struct FiledSide {
  std::uint32_t higher = 0;
  std::uint32_t number = 0;  ///< 4 * face + side

  auto operator<=>(const FiledSide&) const = default;
};

template <typename Visit>
void for_each_side(const Mesh& mesh, Visit visit) {
  for (std::uint32_t number = 0; const Face& face : mesh.faces) {
    checkpoint_at_turn(number);
    for (std::uint32_t side = 0; side < face.sides; ++side) {
      const std::uint32_t from = face.corners[side];
      const std::uint32_t to = face.corners[side + 1 == face.sides ? 0 : side + 1];
      visit(std::min(from, to), FiledSide{std::max(from, to), number + side});
    }
    number += 4;
  }
}

/// Joins the sides that are filed under one vertex.
void join_sides(std::uint32_t vertex, std::span<FiledSide> sides, Neighbours& neighbours,
                std::string_view place) {
  std::ranges::sort(sides);
  for (std::size_t i = 0; i + 1 < sides.size(); ++i) {
    if (sides[i].higher != sides[i + 1].higher) continue;
    const std::uint32_t a = sides[i].number;
    const std::uint32_t b = sides[i + 1].number;
    if (i + 2 < sides.size() && sides[i + 2].higher == sides[i].higher) {
      fail(place,
           "the mesh is not a manifold: the edge between vertices {} and {} belongs to faces {}, "
           "{} and {}, and an edge can join only two",
           vertex + 1, sides[i].higher + 1, a / 4 + 1, b / 4 + 1, sides[i + 2].number / 4 + 1);
    }
    neighbours[a / 4][a % 4] = {b / 4, b % 4};
    neighbours[b / 4][b % 4] = {a / 4, a % 4};
  }
}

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

Neighbours neighbours_of(const Mesh& mesh, std::string_view place) {
  // A counting sort by the lower vertex, which leaves only a few sides to compare at each.
  std::vector<std::uint32_t> starts(mesh.vertices.size() + 1);
  for_each_side(mesh, [&](std::uint32_t lower, FiledSide) { ++starts[lower]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<FiledSide> sides(starts.back());
  for_each_side(mesh, [&](std::uint32_t lower, FiledSide side) { sides[--starts[lower]] = side; });

  Neighbours neighbours(mesh.faces.size());
  for (std::uint32_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
    join_sides(vertex,
               std::span(sides).subspan(starts[vertex], starts[vertex + 1] - starts[vertex]),
               neighbours, place);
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

}  // namespace tilewright

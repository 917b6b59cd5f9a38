#include <cmath>
#include <numbers>
#include <unordered_map>
#include <utility>

#include "base/checkpoint.hpp"
#include "grids/meshes.hpp"

namespace tilewright {
namespace {

using Whole3 = std::array<int, 3>;

/// Of length 1.
Vertex direction(const Vertex& way) {
  const float length = std::sqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2]);
  return {way[0] / length, way[1] / length, way[2] / length};
}

/// Numbers the vertices that faces share.
struct SphereBuilder {
  Mesh mesh;
  std::unordered_map<std::uint64_t, std::uint32_t> numbers;

  /// Three whole numbers below 2^20 name each vertex, so that rounding cannot split one.
  template <typename Position>
  std::uint32_t vertex(const Whole3& name, Position position) {
    std::uint64_t key = 0;
    for (const int part : name) key = (key << 20) + part;
    const auto [found, added] = numbers.try_emplace(key, mesh.vertices.size());
    if (added) mesh.vertices.push_back(direction(position()));
    return found->second;
  }
};

/// A face of the cube: its top left corner, and the ways that its rows and columns run.
struct CubeSide {
  Whole3 origin;
  Whole3 right;
  Whole3 down;
};

/// The north pole, four round the equator with north up, and the south pole.
constexpr std::array<CubeSide, 6> cube_sides{{
    {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
    {{0, 1, 1}, {1, 0, 0}, {0, 0, -1}},
    {{1, 1, 1}, {0, -1, 0}, {0, 0, -1}},
    {{1, 0, 1}, {-1, 0, 0}, {0, 0, -1}},
    {{0, 0, 1}, {0, 1, 0}, {0, 0, -1}},
    {{0, 1, 0}, {1, 0, 0}, {0, -1, 0}},
}};

/// 0 is the north pole, 1 to 5 and 6 to 10 are two rings, and 11 is the south pole.
Vertex icosahedron_corner(int number) {
  if (number % 11 == 0) return {0, 0, number == 0 ? 1.0F : -1.0F};
  const bool lower = number > 5;
  const float angle =
      std::numbers::pi_v<float> * static_cast<float>(2 * number + (lower ? 1 : 0)) / 5;
  return {2 * std::cos(angle), 2 * std::sin(angle), lower ? -1.0F : 1.0F};
}

std::vector<Whole3> icosahedron_faces() {
  std::vector<Whole3> faces;
  for (int i = 0; i < 5; ++i) {
    const int next = (i + 1) % 5;
    faces.insert(faces.end(), {{0, 1 + i, 1 + next},
                               {6 + i, 1 + next, 1 + i},
                               {1 + next, 6 + i, 6 + next},
                               {11, 6 + next, 6 + i}});
  }
  return faces;
}

/// The point that has these shares of three corners of the icosahedron.
std::uint32_t blended_vertex(SphereBuilder& builder, Whole3 corners, Whole3 shares) {
  Whole3 parts{};
  for (int i = 0; i < 3; ++i) parts[i] = shares[i] == 0 ? 0 : shares[i] * 12 + corners[i];
  std::ranges::sort(parts);
  return builder.vertex(parts, [&] {
    Vertex sum{};
    for (int i = 0; i < 3; ++i) {
      const Vertex corner = direction(icosahedron_corner(corners[i]));
      for (int axis = 0; axis < 3; ++axis)
        sum[axis] += static_cast<float>(shares[i]) * corner[axis];
    }
    return sum;
  });
}

}  // namespace

Mesh quad_sphere(int n) {
  SphereBuilder builder;
  // Equal angles, not equal steps across the cube, keep the cells near one size.
  const auto spread = [&](int step) {
    return std::tan(std::numbers::pi_v<float> / 4 * static_cast<float>(2 * step - n) /
                    static_cast<float>(n));
  };
  for (const CubeSide& side : cube_sides) {
    const auto vertex = [&](int x, int y) {
      Whole3 at{};
      for (int i = 0; i < 3; ++i) at[i] = side.origin[i] * n + side.right[i] * x + side.down[i] * y;
      return builder.vertex(at,
                            [&] { return Vertex{spread(at[0]), spread(at[1]), spread(at[2])}; });
    };
    for (int y = 0; y < n; ++y) {
      checkpoint(n);
      for (int x = 0; x < n; ++x) {
        builder.mesh.faces.push_back(
            {{vertex(x, y), vertex(x + 1, y), vertex(x + 1, y + 1), vertex(x, y + 1)}});
      }
    }
  }
  return std::move(builder.mesh);
}

Mesh triangle_sphere(int n) {
  SphereBuilder builder;
  for (const Whole3& corners : icosahedron_faces()) {
    const auto vertex = [&](int row, int step) {
      return blended_vertex(builder, corners, {n - row, step, row - step});
    };
    for (int row = 0; row < n; ++row) {
      checkpoint(n);
      for (int step = 0; step <= row; ++step) {
        builder.mesh.faces.push_back(
            {{vertex(row, step), vertex(row + 1, step + 1), vertex(row + 1, step)}, 3});
        if (step == row) continue;
        builder.mesh.faces.push_back(
            {{vertex(row + 1, step + 1), vertex(row, step), vertex(row, step + 1)}, 3});
      }
    }
  }
  return std::move(builder.mesh);
}

}  // namespace tilewright

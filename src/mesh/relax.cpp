// Each quad finds the square that fits it best, and each vertex moves to the mean of the corners
// that its quads wish for it: the local and global steps of Shape-Up (Bouaziz and others, 2012).
#include "mesh/relax.hpp"

#include <algorithm>
#include <cmath>

#include "base/checkpoint.hpp"
#include "mesh/vectors.hpp"

namespace tilewright {
namespace {

constexpr int rounds = 30;

Vec2 quarter_turned(Vec2 arm) {
  return {-arm.y, arm.x};
}

void add_wishes(const Face& face, const std::vector<Vertex>& vertices, std::vector<Vec3>& wishes) {
  const auto corner = [&](int i) { return Vec2(vec(vertices[face.corners[i]])); };
  const Vec2 centre = (corner(0) + corner(1) + corner(2) + corner(3)) / 4.0F;
  Vec2 arm = corner(0) - corner(2) - quarter_turned(corner(1) - corner(3));
  arm *= std::sqrt(0.5F / std::max(glm::dot(arm, arm), 1e-12F));
  for (const std::uint32_t vertex : face.corners) {
    wishes[vertex] += Vec3(centre + arm, 1);
    arm = quarter_turned(arm);
  }
}

}  // namespace

std::vector<Vertex> relaxed_vertices(const Mesh& mesh) {
  Hull hull;
  for (const Vertex& vertex : mesh.vertices) hull.add(vec(vertex));
  std::vector<Vertex> vertices = mesh.vertices;
  std::vector<Vec3> wishes;  // z counts them
  for (int round = 0; round < rounds; ++round) {
    wishes.assign(vertices.size(), Vec3(0));
    for (std::size_t turn = 0; const Face& face : mesh.faces) {
      checkpoint_at_turn(turn++);
      add_wishes(face, vertices, wishes);
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      checkpoint_at_turn(i);
      for (int axis = 0; axis < 2; ++axis) {
        const float first = mesh.vertices[i][axis];
        const bool on_rim = first == hull.low[axis] || first == hull.high[axis];
        if (!on_rim) vertices[i][axis] = wishes[i][axis] / wishes[i].z;
      }
    }
  }
  return vertices;
}

}  // namespace tilewright

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "grids/meshes.hpp"
#include "mesh/floor.hpp"
#include "mesh/vectors.hpp"
#include "tilewright/error.hpp"

namespace tilewright {
namespace {

Vec3 corner_at(const Mesh& mesh, const Face& face, std::uint32_t corner) {
  return vec(mesh.vertices[face.corners[corner % face.sides]]);
}

/// Checks that the mesh is a manifold whose ports lead back, and counts the sides on its rim.
std::size_t rim_of_manifold(const Mesh& mesh) {
  Mesh checked = mesh;
  make_manifold(checked, "");
  EXPECT_TRUE(checked.faces == mesh.faces) << "some faces are wound the wrong way";
  const Neighbours neighbours = neighbours_of(mesh);
  std::size_t rim = 0;
  for (std::uint32_t face = 0; face < mesh.faces.size(); ++face) {
    for (std::uint32_t side = 0; side < mesh.faces[face].sides; ++side) {
      const Across across = neighbours[face][side];
      if (across.face == Across::none) {
        ++rim;
        continue;
      }
      EXPECT_EQ(neighbours[across.face][across.side].face, face);
      EXPECT_EQ(neighbours[across.face][across.side].side, side);
    }
  }
  return rim;
}

/// Checks that every quad is convex and clockwise, and adds up their areas.
double area_of_convex_quads(const Mesh& mesh) {
  double area = 0;
  for (const Face& face : mesh.faces) {
    for (std::uint32_t i = 0; i < 4; ++i) {
      const Vec2 at = corner_at(mesh, face, i);
      const float corner =
          wedge(Vec2(corner_at(mesh, face, i + 1)) - at, Vec2(corner_at(mesh, face, i + 3)) - at);
      EXPECT_GT(corner, 0.1F);
      area += corner / 4;
    }
  }
  return area;
}

void check_irregular(int width, int height, std::uint64_t seed) {
  SCOPED_TRACE(testing::Message() << width << "x" << height << " seed " << seed);
  Mesh mesh = irregular_quads(width, height, seed);
  ASSERT_EQ(std::ssize(mesh.faces), width * height);
  // Euler's formula, for a disc of quads.
  EXPECT_EQ(mesh.vertices.size(), mesh.faces.size() + rim_of_manifold(mesh) / 2 + 1);
  mesh.vertices = relaxed_vertices(mesh);
  EXPECT_NEAR(area_of_convex_quads(mesh), width * height, 0.01);
}

TEST(IrregularQuads, FillARectangleOfAnySizeWithOneQuadForEachCell) {
  for (int width = 4; width <= 12; ++width) {
    for (int height = 4; height <= 12; ++height) {
      for (int seed = 0; seed < 3; ++seed) check_irregular(width, height, seed);
    }
  }
  for (const int narrow : {4, 5, 31}) {
    check_irregular(narrow, 301, 1);
    check_irregular(301, narrow, 1);
  }
}

TEST(IrregularQuads, AreNumberedByWhereTheyLie) {
  const Mesh mesh = irregular_quads(40, 30, 7);
  for (int cell = 0; cell < 40 * 30; ++cell) {
    const Face& face = mesh.faces[cell];
    const Vec2 middle = (corner_at(mesh, face, 0) + corner_at(mesh, face, 2)) / 2.0F;
    EXPECT_LT(glm::distance(middle, Vec2(cell % 40, cell / 40) + 0.5F), 6) << cell;
  }
}

TEST(IrregularQuads, DependOnTheSeedAlone) {
  std::uint64_t hash = 0;
  for (const Face& face : irregular_quads(20, 15, 1).faces) {
    for (const std::uint32_t vertex : face.corners) hash = derive_seed(hash, vertex);
  }
  EXPECT_EQ(hash, 16450189282641091380U);
  EXPECT_FALSE(irregular_quads(20, 15, 1).faces == irregular_quads(20, 15, 2).faces);
}

TEST(IrregularQuads, NeedRoom) {
  EXPECT_THROW(irregular_quads(3, 50, 1), InputError);
}

void check_sphere(const Mesh& mesh, int faces) {
  EXPECT_EQ(std::ssize(mesh.faces), faces);
  EXPECT_EQ(rim_of_manifold(mesh), 0U);
  for (const Face& face : mesh.faces) {
    const Vec3 at = corner_at(mesh, face, 0);
    EXPECT_NEAR(glm::length(at), 1, 1e-5);
    const Vec3 normal = glm::cross(corner_at(mesh, face, 1) - at, corner_at(mesh, face, 2) - at);
    EXPECT_GT(glm::dot(normal, at), 0) << "a face is not clockwise from outside";
  }
}

TEST(Spheres, AreClosedAndFaceOutward) {
  for (const int n : {1, 2, 3, 8}) {
    check_sphere(quad_sphere(n), 6 * n * n);
    check_sphere(triangle_sphere(n), 20 * n * n);
  }
}

}  // namespace
}  // namespace tilewright

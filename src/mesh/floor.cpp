#include "mesh/floor.hpp"

#include <cmath>

#include "base/checkpoint.hpp"
#include "grids/meshes.hpp"

namespace tilewright {
namespace {

/// Points out of the face, and is as long as the face is large.
Vec3 area_of(const Face& face, std::span<const Vec3> vertices) {
  const auto at = [&](std::uint32_t corner) { return vertices[face.corners[corner % face.sides]]; };
  return glm::cross(at(2) - at(0), at(3) - at(1)) / 2.0F;
}

Vec2 quarter_turned(Vec2 arm) {
  return {-arm.y, arm.x};
}

/// Adds to each vertex the corner of the square of side 1 that fits the face best.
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

Vec2 pitch_of(const Grid& grid) {
  Vec2 pitch(grid.type == GridType::triangle ? 0.5F : 1, 1);
  if (grid.is_staggered()) pitch[grid.stagger.axis] = grid.type == GridType::hexagon ? 0.75F : 0.5F;
  return pitch;
}

Vec2 box_origin(const Grid& grid, const Point& at) {
  Vec2 origin = Vec2(at[0], at[1]) * pitch_of(grid);
  if (grid.is_staggered() && grid.stagger.shifted(at)) origin[1 - grid.stagger.axis] += 0.5F;
  return origin;
}

Vec2 boxes_across(const Grid& grid, const Shape& shape) {
  Vec2 size = Vec2(shape.size[0] - 1, shape.size[1] - 1) * pitch_of(grid) + 1.0F;
  if (grid.is_staggered() && (grid.stagger.even || shape.size[grid.stagger.axis] > 1)) {
    size[1 - grid.stagger.axis] += 0.5F;
  }
  return size;
}

// Each quad finds the square that fits it best, and each vertex moves to the mean of the corners
// that its quads wish for it: the local and global steps of Shape-Up (Bouaziz and others, 2012).
std::vector<Vertex> relaxed_vertices(const Mesh& mesh) {
  constexpr int rounds = 30;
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

Floor::Floor(const Grid& grid, const Shape& shape)
    : grid_(&grid), shape_(shape), outline_(grid), cells_(shape.stride(2)) {
  if (!grid.mesh) {
    hull_ = {Vec3(0), Vec3(boxes_across(grid, shape) * outline_.box(), 0)};
    return;
  }
  const Mesh& mesh = *grid.mesh;
  cells_ = mesh.faces.size();
  for (const Vertex& vertex : mesh.rough ? relaxed_vertices(mesh) : mesh.vertices) {
    vertices_.push_back(vec(vertex));
  }
  if (!is_flat(mesh)) ups_.resize(vertices_.size(), Vec3(0));
  double area = 0;
  for (const Face& face : mesh.faces) {
    const Vec3 out = area_of(face, vertices_);
    area += glm::length(out);
    for (std::uint32_t i = 0; i < face.sides && !flat(); ++i) ups_[face.corners[i]] += out;
  }
  for (Vec3& up : ups_) up = direction(up);

  const double wanted = outline_.is_square() ? 1 : outline_.box().y / 2;
  if (area > 0) unit_ = static_cast<float>(std::sqrt(area / static_cast<double>(cells_) / wanted));
  for (Vec3& vertex : vertices_) vertex /= unit_;
  for (const Face& face : mesh.faces) {
    for (std::uint32_t i = 0; i < face.sides; ++i) hull_.add(vertices_[face.corners[i]]);
  }
}

Footprint Floor::footprint(std::size_t cell) const {
  Footprint footprint;
  footprint.up.fill({0, 0, 1});
  if (grid_->mesh) {
    const Face& face = grid_->mesh->faces[cell];
    for (std::uint32_t i = 0; i < face.sides; ++i) {
      footprint.at[i] = vertices_[face.corners[i]];
      if (!flat()) footprint.up[i] = ups_[face.corners[i]];
    }
    return footprint;
  }
  const Vec2 origin = box_origin(*grid_, shape_.point(cell));
  const bool upended = is_upended(cell);
  for (int i = 0; i < outline_.corners(); ++i) {
    const Vec2 corner = upended ? 1.0F - outline_.corner(i) : outline_.corner(i);
    footprint.at[i] = Vec3((origin + corner) * outline_.box(), 0);
  }
  return footprint;
}

Vec3 Floor::place(const Footprint& footprint, Vec2 point, float height) const {
  const auto shares = outline_.shares(point);
  // Summed from one corner, so that a cell far from the origin loses no precision.
  Vec3 offset(0);
  for (int i = 0; i < outline_.corners(); ++i) {
    offset += shares[i] * (footprint.at[i] - footprint.at[0] + height * footprint.up[i]);
  }
  return footprint.at[0] + offset;
}

}  // namespace tilewright

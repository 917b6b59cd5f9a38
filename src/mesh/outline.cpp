#include "mesh/outline.hpp"

#include <numbers>

#include "content/cell_shape.hpp"

namespace tilewright {
namespace {

std::array<Vec2, Outline::most_corners> polygon(int corners, bool pointed) {
  if (corners == 3) return {{{0.5, 0}, {1, 1}, {0, 1}}};
  if (corners == 4 && pointed) return {{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
  if (corners == 4) return {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  if (pointed) return {{{0.5, 0}, {1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}}};
  return {{{0.25, 0}, {0.75, 0}, {1, 0.5}, {0.75, 1}, {0.25, 1}, {0, 0.5}}};
}

}  // namespace

Outline::Outline(int corners, bool pointed)
    : corners_(corners), pointed_(pointed), at_(polygon(corners, pointed)) {}

Outline::Outline(const Grid& grid) : Outline(4, false) {
  if (const CellShape cell = cell_shape(grid); cell.corners > 0)
    *this = {cell.corners, cell.pointed};
}

Vec2 Outline::centre() const {
  return {0.5F, corners_ == 3 ? 2.0F / 3 : 0.5F};
}

Vec2 Outline::box() const {
  constexpr float root3 = std::numbers::sqrt3_v<float>;
  if (corners_ == 3) return {1, root3 / 2};
  if (corners_ == 4) return Vec2(pointed_ ? std::numbers::sqrt2_v<float> : 1);
  return pointed_ ? Vec2(1, 2 / root3) : Vec2(2 / root3, 1);
}

int Outline::source_corner(int number, int turns, bool mirrored) const {
  if (mirrored) number = (pointed_ ? 0 : 1) - number;
  return floor_mod(number + turns, corners_);
}

Vec2 Outline::source_point(Vec2 point, int turns, bool mirrored) const {
  if (turns == 0) return {mirrored ? 1 - point.x : point.x, point.y};
  const Vec2 first = corner(0) - centre();
  const Vec2 second = corner(1) - centre();
  const auto arm = [&](int number) {
    return corner(source_corner(number, turns, mirrored)) - centre();
  };
  point -= centre();
  return centre() +
         (wedge(point, second) * arm(0) + wedge(first, point) * arm(1)) / wedge(first, second);
}

Vec2 Outline::inward(int side, Vec2 size) const {
  const Vec2 along = (corner(side + 1) - corner(side)) * size;
  return glm::normalize(Vec2(-along.y, along.x));
}

float Outline::depth(int side, Vec2 point, Vec2 size) const {
  return glm::dot(inward(side, size), (point - corner(side)) * size);
}

float Outline::depth(Vec2 point, Vec2 size) const {
  float least = depth(0, point, size);
  for (int side = 1; side < corners_; ++side) least = std::min(least, depth(side, point, size));
  return least;
}

std::array<float, Outline::most_corners> Outline::shares(Vec2 point) const {
  std::array<float, most_corners> shares{};
  std::fill_n(shares.begin(), corners_, 1.0F);
  for (int side = 0; side < corners_; ++side) {
    const float area = wedge(corner(side + 1) - corner(side), point - corner(side));
    for (int far = 2; far < corners_; ++far) shares[(side + far) % corners_] *= area;
  }
  float total = 0;
  for (const float share : shares) total += share;
  for (float& share : shares) share /= total;
  return shares;
}

}  // namespace tilewright

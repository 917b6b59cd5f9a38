#include "continuous/sight.hpp"

#include <cmath>
#include <map>

namespace tilewright::continuous {
namespace {

constexpr double on_plane = 1e-11;
constexpr double least_clearance = 1e-9;

/// By the winding number, along a ray that no modeller would choose.
bool is_inside(const Surface& surface, Vec at) {
  const Vec ray(0.5377391, 0.7182818, 0.4414213);
  int winding = 0;
  for (const Triangle& triangle : surface.triangles) {
    const Vec a = surface.points[triangle.points[0]] - at;
    const Vec b = surface.points[triangle.points[1]] - at;
    const Vec c = surface.points[triangle.points[2]] - at;
    const Vec turns(determinant(ray, a, b), determinant(ray, b, c), determinant(ray, c, a));
    const double ahead = determinant(a, b - a, c - a);
    if (largest(-turns) < 0 && ahead > 0) ++winding;
    if (largest(turns) < 0 && ahead < 0) --winding;
  }
  return winding != 0;
}

/// Of the last of a plane's triangles that holds the point, or else of the nearest.
Index finish_at(const Example& example, Index plane, Vec at) {
  const Surface& surface = example.surface;
  Index finish = 0;
  double deepest = -endless;
  for (const Index index : example.covers[plane].triangles) {
    const Triangle& triangle = surface.triangles[index];
    const auto corner = [&](int i) { return surface.points[triangle.points[i % 3]]; };
    const Vec normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    double depth = 0;
    for (int i = 0; i < 3; ++i) {
      const Vec inward = glm::normalize(glm::cross(normal, corner(i + 1) - corner(i)));
      depth = std::min(depth, glm::dot(inward, at - corner(i)) + on_plane);
    }
    if (depth > deepest || (depth == deepest && triangle.finish > finish)) {
      deepest = depth;
      finish = triangle.finish;
    }
  }
  return finish;
}

Label paint_at(const Surface& surface, Vec at) {
  const Vec ray(0.8414709, 0.5403023, 0);
  std::vector<int> windings(surface.paths.size());
  for (const Side& side : surface.sides) {
    const Vec a = surface.points[side.from] - at;
    const Vec b = surface.points[side.to] - at;
    const bool left = glm::cross(ray, b).z > 0;
    if (left != (glm::cross(ray, a).z > 0) && left == (glm::cross(a, b - a).z > 0)) {
      windings[side.owner] += left ? 1 : -1;
    }
  }
  for (std::size_t path = windings.size(); path-- > 0;) {
    const auto& [finish, even_odd] = surface.paths[path];
    if ((even_odd ? windings[path] % 2 : windings[path]) != 0) return face_label(finish, false);
  }
  return outside;
}

/// The planes through a point cut the space round it into a few cones, each all in or all out.
class Cones {
 public:
  Cones(const Example& example, const Sight& sight, Vec apex)
      : example_(example), sight_(sight), apex_(apex) {}

  Label label(const Compass::Sector& sector) {
    const auto plane = std::ranges::find(sight_.planes, sector.family, [&](Index through) {
      return example_.frame.planes[through].family;
    });
    const Index own = plane == sight_.planes.end() ? nowhere : *plane;
    if (example_.sheet != nowhere) {
      return own == example_.sheet ? paint_at(example_.surface, step(sector.middle)) : outside;
    }
    const Vec lift = example_.frame.normals[sector.family] * sector.room / 2.0;
    const bool before = is_solid(sector.middle + lift);
    if (before == is_solid(sector.middle - lift)) return before ? inside : outside;
    return face_label(finish_at(example_, own, step(sector.middle)), before);
  }

 private:
  [[nodiscard]] Vec step(Vec way) const { return apex_ + way * sight_.clearance; }

  bool is_solid(Vec way) {
    std::uint64_t sides = 0;
    for (const Index plane : sight_.planes) {
      sides = 2 * sides + (glm::dot(example_.frame.normal(plane), way) > 0 ? 1 : 0);
    }
    const auto [cone, is_new] = solid_.try_emplace(sides);
    if (is_new) cone->second = is_inside(example_.surface, step(way));
    return cone->second;
  }

  const Example& example_;
  const Sight& sight_;
  Vec apex_;
  std::map<std::uint64_t, bool> solid_;
};

}  // namespace

Sight look_round(const Example& example, const Compass& compass, Vec at) {
  Sight sight;
  for (Index plane = 0; plane < example.frame.planes.size(); ++plane) {
    const double height = std::abs(example.frame.height(plane, at));
    if (height <= on_plane) {
      sight.planes.push_back(plane);
    } else {
      const double distance = std::max(height, example.covers[plane].reach.distance(at));
      sight.clearance = std::min(sight.clearance, distance / 2);
    }
  }
  if (sight.clearance < least_clearance) return sight;
  Cones cones(example, sight, at);
  for (const Compass::Sector& sector : compass.sectors) sight.labels.push_back(cones.label(sector));
  return sight;
}

}  // namespace tilewright::continuous

#include <map>
#include <tuple>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "continuous/stages.hpp"

namespace tilewright::continuous {
namespace {

/// The limits on families of planes. In 2D the sheet is not counted.
constexpr std::size_t most_families_2d = 32;
constexpr std::size_t most_families_3d = 16;
constexpr std::size_t most_planes = 400;
/// A normal that is this near to lying in the plane of two others, or of two axes, is taken to.
constexpr double sheaf_angle = 1.5e-3;
constexpr double axis_angle = 5e-4;
/// However small a face is, it joins no family that is turned further from it than this cosine.
constexpr double least_alignment = 0.98;
/// How far a point may move to lie on its planes, where the diagonal is 1.
constexpr double most_shift = 0.02;

/// A triangle, or a line that needs a plane through it.
struct Patch {
  std::vector<Index> points;
  Vec area;  ///< along its normal
  Index triangle = nowhere;
  Index family = nowhere;
};

Vec straightened(Vec normal) {
  normal = glm::normalize(normal);
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(normal[axis]) < axis_angle) normal[axis] = 0;
  }
  return normal / glm::length(normal);
}

class PlaneFinder {
 public:
  explicit PlaneFinder(Surface surface)
      : example_{.surface = std::move(surface)}, planes_at_(surface_.points.size()) {}

  Example find(bool ground) && {
    std::vector<Patch> patches = surface_.dims == 3 ? triangle_patches() : line_patches();
    std::ranges::stable_sort(patches, std::greater(),
                             [](const Patch& patch) { return glm::length(patch.area); });
    find_families(patches);
    for (const Patch& patch : patches) add(patch);
    if (surface_.dims == 2) example_.sheet = add_floor(2);
    if (ground) example_.ground = add_floor(surface_.dims - 1);
    find_touches();
    add_seams();
    find_touches();
    check_limits(ground);
    make_exact();
    return std::move(example_);
  }

 private:
  [[nodiscard]] std::vector<Patch> triangle_patches() const {
    std::vector<Patch> patches;
    for (Index triangle = 0; triangle < surface_.triangles.size(); ++triangle) {
      const auto& [a, b, c] = surface_.triangles[triangle].points;
      const Vec first = surface_.points[b] - surface_.points[a];
      const Vec second = surface_.points[c] - surface_.points[a];
      const Vec area = glm::cross(first, second) / 2.0;
      // A sliver's normal is only noise.
      const double length = std::max(glm::length(first), glm::length(second));
      if (2 * glm::length(area) > length * surface_.tolerance) {
        patches.push_back({{a, b, c}, area, triangle});
      }
    }
    return patches;
  }

  [[nodiscard]] std::vector<Patch> line_patches() const {
    std::vector<Patch> patches;
    for (const Side& side : surface_.sides) {
      checkpoint(256);
      const Vec way = surface_.points[side.to] - surface_.points[side.from];
      patches.push_back({{side.from, side.to}, glm::cross(way, Vec(0, 0, 1))});
    }
    return patches;
  }

  [[nodiscard]] bool is_level(const Patch& patch, Vec normal) const {
    Bounds heights;
    for (const Index point : patch.points) heights.add(Vec(dot(normal, surface_.points[point])));
    return heights.size().x <= surface_.tolerance;
  }

  /// A family's normal is the mean by area, in which the errors of a face's triangles cancel.
  void find_families(std::vector<Patch>& patches) {
    std::vector<Vec>& normals = frame_.normals;
    std::vector<Vec> sums;
    std::set<std::pair<Index, bool>> facings;
    for (Patch& patch : patches) {
      const Vec own = glm::normalize(patch.area);
      patch.family = find_or_add(normals, own, [&](Vec normal) {
        return std::abs(glm::dot(normal, own)) > least_alignment && is_level(patch, normal);
      });
      sums.resize(normals.size(), Vec(0));
      const bool along = glm::dot(normals[patch.family], own) > 0;
      sums[patch.family] += along ? patch.area : -patch.area;
      normals[patch.family] = glm::normalize(sums[patch.family]);
      facings.emplace(patch.family, along);
    }
    if (normals.size() > most_families_) {
      fail(surface_.name,
           "it has {} distinct normals, in {} directions, and the limit is {} directions (a "
           "normal and its opposite are one); simplify its curved or bevelled parts",
           facings.size(), normals.size(), most_families_);
    }
    for (Vec& normal : normals) normal = straightened(normal);
  }

  void check_limits(bool ground) const {
    const std::size_t families = frame_.normals.size() - (surface_.dims == 2 ? 1 : 0);
    if (families > most_families_ + (ground ? 1 : 0)) {
      fail(surface_.name,
           "its normals and the seams between its materials need planes in {} directions, and the "
           "limit is {}",
           families, most_families_);
    }
    if (frame_.planes.size() > most_planes) {
      fail(surface_.name, "its faces lie in {} distinct planes, past the limit of {}",
           frame_.planes.size(), most_planes);
    }
  }

  /// A point lies on at most one plane of a family.
  void put(Index point, Index plane) {
    find_or_add(planes_at_[point], plane,
                [&](Index known) { return frame_.family(known) == frame_.family(plane); });
  }

  Index add(const Patch& patch) {
    double offset = 0;
    for (const Index point : patch.points) {
      offset += glm::dot(frame_.normals[patch.family], surface_.points[point]);
    }
    offset /= static_cast<double>(patch.points.size());
    const Index plane = find_or_add(frame_.planes, {patch.family, offset}, [&](const Plane& known) {
      return known.family == patch.family && std::abs(known.offset - offset) <= surface_.tolerance;
    });
    example_.covers.resize(frame_.planes.size());
    Cover& cover = example_.covers[plane];
    cover.area += glm::length(patch.area);
    if (patch.triangle != nowhere) cover.triangles.push_back(patch.triangle);
    for (const Index point : patch.points) {
      cover.reach.add(surface_.points[point]);
      put(point, plane);
    }
    return plane;
  }

  Index family_along(Vec normal) {
    return find_or_add(frame_.normals, normal,
                       [&](Vec known) { return length(cross(normal, known)) < axis_angle; });
  }

  /// The plane through the points that are lowest on an axis.
  Index add_floor(int axis) {
    Vec up(0);
    up[axis] = 1;
    Patch patch{.area = Vec(0), .family = family_along(up)};
    for (Index point = 0; point < surface_.points.size(); ++point) {
      checkpoint(256);
      if (surface_.points[point][axis] <= surface_.tolerance) patch.points.push_back(point);
    }
    return add(patch);
  }

  /// A point also lies on the planes of faces that it only touches.
  void find_touches() {
    for (Index plane = 0; plane < frame_.planes.size() && plane <= most_planes; ++plane) {
      for (Index point = 0; point < surface_.points.size(); ++point) {
        checkpoint(256);
        const Vec at = surface_.points[point];
        if (std::abs(frame_.height(plane, at)) <= surface_.tolerance &&
            example_.covers[plane].reach.distance(at) <= surface_.tolerance) {
          put(point, plane);
        }
      }
    }
  }

  [[nodiscard]] std::vector<Index> planes_along(Index from, Index to) const {
    std::vector<Index> shared;
    for (const Index plane : planes_at_[from]) {
      if (std::ranges::count(planes_at_[to], plane) != 0) shared.push_back(plane);
    }
    return shared;
  }

  /// Where two materials meet within one plane, as a painted door meets its wall, the edge needs a
  /// second plane to lie on.
  void add_seams() {
    if (surface_.dims == 2) return;
    std::map<std::tuple<Index, Index, Index>, int> outlines;
    for (const Side& side : surface_.sides) {
      checkpoint(256);
      const auto [low, high] = std::minmax(side.from, side.to);
      outlines[{low, high, surface_.triangles[side.owner].finish}] += side.from == low ? 1 : -1;
    }
    for (const auto& [seam, balance] : outlines) {
      const auto [from, to, finish] = seam;
      const std::vector<Index> planes = planes_along(from, to);
      if (balance == 0 || planes.size() != 1) continue;
      Patch patch{{from, to}, Vec(0)};
      double steepest = no_volume;
      for (Index family = 0; family < frame_.normals.size(); ++family) {
        const double slope = glm::length(cross(frame_.normals[family], frame_.normal(planes[0])));
        if (slope > steepest && is_level(patch, frame_.normals[family])) {
          steepest = slope;
          patch.family = family;
        }
      }
      if (patch.family == nowhere) {
        const Vec way = surface_.points[to] - surface_.points[from];
        patch.family = family_along(straightened(glm::cross(way, frame_.normal(planes[0]))));
      }
      add(patch);
    }
  }

  /// Three or more families whose planes share a direction: by their normals, or along an edge.
  void find_sheaves() {
    std::set<std::vector<Index>> sets;
    const auto count = static_cast<Index>(frame_.normals.size());
    for (Index first = 0; first < count; ++first) {
      for (Index second = first + 1; second < count; ++second) {
        const Vec way = glm::normalize(glm::cross(frame_.normals[first], frame_.normals[second]));
        std::vector<Index> families;
        for (Index family = 0; family < count; ++family) {
          if (std::abs(dot(way, frame_.normals[family])) < sheaf_angle) families.push_back(family);
        }
        sets.insert(families);
      }
    }
    for (const Side& side : surface_.sides) {
      checkpoint(256);
      sets.insert(frame_.families(planes_along(side.from, side.to)));
    }
    for (const std::vector<Index>& families : sets) {
      if (families.size() < 3) continue;
      const Vec way = glm::cross(frame_.normals[families[0]], frame_.normals[families[1]]);
      example_.sheaves.push_back({glm::normalize(way), families});
    }
  }

  void make_exact() {
    find_sheaves();
    Incidences incidences{.sheaves = example_.sheaves};
    for (Index point = 0; point < surface_.points.size(); ++point) {
      checkpoint(256);
      if (planes_at_[point].size() > 3) {
        incidences.meetings.push_back({surface_.points[point], planes_at_[point]});
      }
    }
    bool flat = satisfy(frame_, incidences);
    for (Index point = 0; point < surface_.points.size(); ++point) {
      checkpoint(256);
      Vec& at = surface_.points[point];
      const Vec before = std::exchange(at, frame_.project(planes_at_[point], at));
      flat = flat && glm::distance(before, at) < most_shift;
      for (const Index plane : planes_at_[point]) example_.covers[plane].reach.add(at);
    }
    if (!flat) {
      fail(surface_.name,
           "its faces are nearly flat, and nearly meet, but cannot be made to; save it with more "
           "decimal places");
    }
  }

  Example example_;
  Surface& surface_ = example_.surface;
  Frame& frame_ = example_.frame;
  std::size_t most_families_ = surface_.dims == 2 ? most_families_2d : most_families_3d;
  std::vector<std::vector<Index>> planes_at_;  ///< for each point
};

}  // namespace

Example example_of(Surface surface, bool ground) {
  return PlaneFinder(std::move(surface)).find(ground);
}

}  // namespace tilewright::continuous

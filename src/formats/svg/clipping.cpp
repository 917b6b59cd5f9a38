#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

#include "formats/svg/geometry.hpp"

namespace tilewright::svg {
namespace {

/// What pokes out by less than this share of a shape's size is an editor's rounding.
constexpr double rounding = 1e-3;
/// Each side costs a pass over the other path, and no example has so many directions.
constexpr std::size_t most_convex_sides = 128;

/// Twice the signed area of a triangle.
double turn_of(const Position& a, const Position& b, const Position& c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

double area_of(const Loop& loop) {
  double area = 0;
  for (std::size_t at = 2; at < loop.size(); ++at) area += turn_of(loop[0], loop[at - 1], loop[at]);
  return area / 2;
}

/// The side of a line that a convex loop lies on.
struct HalfPlane {
  Position from;
  Position to;

  [[nodiscard]] double depth(const Position& at) const {
    return turn_of(from, to, at) / std::hypot(to[0] - from[0], to[1] - from[1]);
  }
};

/// None unless the path is one convex loop.
std::vector<HalfPlane> convex_sides(const FilledPath& path) {
  if (path.loops.size() != 1 || path.loops[0].size() > most_convex_sides) return {};
  const Loop& loop = path.loops[0];
  const double area = area_of(loop);
  const auto [low, high] = bounds_of(path);
  const double slack = 1e-6 * glm::distance(low, high);
  std::vector<HalfPlane> sides;
  for (std::size_t at = 0; at < loop.size(); ++at) {
    const Position& from = loop[at];
    const Position& to = loop[(at + 1) % loop.size()];
    if (std::hypot(to[0] - from[0], to[1] - from[1]) <= slack) continue;
    const HalfPlane side = area > 0 ? HalfPlane{from, to} : HalfPlane{to, from};
    const auto is_outside = [&](const Position& point) { return side.depth(point) < -slack; };
    if (std::ranges::any_of(loop, is_outside)) return {};
    sides.push_back(side);
  }
  return sides;
}

/// Sutherland and Hodgman's step (1974). It keeps the winding number of every point within.
Loop part_within(const Loop& loop, const HalfPlane& side, double slack) {
  const auto depth = [&](const Position& at) {
    const double exact = side.depth(at);
    return std::abs(exact) <= slack ? 0 : exact;
  };
  Loop kept;
  bool enters = false;
  for (std::size_t at = 0; at < loop.size(); ++at) {
    const Position& from = loop[at];
    const Position& to = loop[(at + 1) % loop.size()];
    enters = enters || depth(from) > 0;
    if (depth(from) >= 0) kept.push_back(from);
    if (depth(from) * depth(to) >= 0) continue;
    const double share = depth(from) / (depth(from) - depth(to));
    kept.push_back({std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share), 0});
  }
  return enters ? kept : Loop();
}

FilledPath part_within(FilledPath path, const std::vector<HalfPlane>& sides, double slack) {
  for (Loop& loop : path.loops) {
    const Loop whole = loop;
    for (const HalfPlane& side : sides) loop = part_within(loop, side, slack);
    // A loop that only passes round the clip leaves a line along its edge.
    if (loop != whole && std::abs(area_of(loop)) <= slack * slack) loop.clear();
  }
  std::erase_if(path.loops, [](const Loop& loop) { return loop.size() < 3; });
  return path;
}

}  // namespace

PathBounds bounds_of(const FilledPath& path) {
  PathBounds bounds;
  for (const Loop& loop : path.loops) {
    for (const Position& at : loop) bounds.add({at[0], at[1]});
  }
  return bounds;
}

double thickness_of(const PathBounds& bounds) {
  return std::min(bounds.size().x, bounds.size().y);
}

std::optional<FilledPath> intersection(const FilledPath& path, const FilledPath& clip) {
  const PathBounds own = bounds_of(path);
  const PathBounds other = bounds_of(clip);
  const PathBounds shared{glm::max(own.low, other.low), glm::min(own.high, other.high)};
  if (thickness_of(shared) <= 0) return FilledPath{};
  const double slack = rounding * std::min(thickness_of(own), thickness_of(other));
  if (const auto sides = convex_sides(clip); !sides.empty()) return part_within(path, sides, slack);
  if (const auto sides = convex_sides(path); !sides.empty()) return part_within(clip, sides, slack);
  return std::nullopt;
}

}  // namespace tilewright::svg

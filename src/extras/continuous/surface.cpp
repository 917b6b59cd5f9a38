#include <map>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "continuous/stages.hpp"

namespace tilewright::continuous {
namespace {

constexpr std::size_t most_pieces = 100'000;  ///< triangles, or in 2D lines
constexpr double least_tolerance = 1e-5;
constexpr double most_tolerance = 1e-3;

Index finish_index(Surface& surface, const std::shared_ptr<const Finish>& finish) {
  return find_or_add(surface.finishes, finish, [&](const auto& known) { return known == finish; });
}

/// Gives the corner that was moved to 0.
Vec normalise(Surface& surface) {
  Bounds bounds;
  for (const Vec point : surface.points) bounds.add(point);
  surface.unit = glm::length(bounds.size());
  if (!(surface.unit > 0 && surface.unit < endless)) fail(surface.name, "there is no shape in it");
  for (Vec& point : surface.points) point = (point - bounds.low) / surface.unit;

  // Small features are kept at the cost of forgiving less.
  surface.tolerance = most_tolerance;
  for (const Side& side : surface.sides) {
    const double length = glm::distance(surface.points[side.from], surface.points[side.to]);
    if (length > 8 * least_tolerance) surface.tolerance = std::min(surface.tolerance, length / 8);
  }
  return bounds.low;
}

/// Exporters split a vertex wherever its normal or its place in a texture differs.
void weld(Surface& surface) {
  std::vector<Vec> kept;
  std::vector<Index> index_of;
  std::multimap<double, Index> by_depth;
  const Vec slant(0.8017, 0.5345, 0.2673);
  for (const Vec point : surface.points) {
    checkpoint(256);
    const double depth = glm::dot(point, slant);
    const auto last = by_depth.upper_bound(depth + surface.tolerance);
    auto twin =
        std::find_if(by_depth.lower_bound(depth - surface.tolerance), last, [&](const auto& near) {
          return glm::distance(kept[near.second], point) <= surface.tolerance;
        });
    if (twin == last) {
      twin = by_depth.emplace(depth, static_cast<Index>(kept.size()));
      kept.push_back(point);
    }
    index_of.push_back(twin->second);
  }
  surface.points = std::move(kept);
  for (Triangle& triangle : surface.triangles) {
    for (Index& point : triangle.points) point = index_of[point];
  }
  for (Side& side : surface.sides) side = {index_of[side.from], index_of[side.to], side.owner};
  std::erase_if(surface.sides, [](const Side& side) { return side.from == side.to; });
}

/// How many faces run an edge up the points' order, and how many down.
using EdgeUses = std::map<std::pair<Index, Index>, std::array<int, 2>>;

EdgeUses unbalanced_edges(const Surface& surface) {
  EdgeUses uses;
  for (const Side& side : surface.sides) {
    ++uses[std::minmax(side.from, side.to)][side.from < side.to ? 0 : 1];
  }
  std::erase_if(uses, [](const auto& edge) { return edge.second[0] == edge.second[1]; });
  return uses;
}

/// Where one face's side runs along the sides of several others, cuts it at their ends.
void split_at_junctions(Surface& surface) {
  constexpr std::size_t most_loose_edges = 10'000;
  const EdgeUses loose = unbalanced_edges(surface);
  if (loose.size() > most_loose_edges) return;
  std::vector<Side> sides;
  for (Side side : surface.sides) {
    checkpoint();
    std::map<double, Index> stops;
    if (loose.contains(std::minmax(side.from, side.to))) {
      const Vec start = surface.points[side.from];
      const Vec way = surface.points[side.to] - start;
      for (const auto& [ends, uses] : loose) {
        for (const Index point : {ends.first, ends.second}) {
          const double share = glm::dot(surface.points[point] - start, way) / glm::dot(way, way);
          const double off = glm::distance(surface.points[point], start + share * way);
          if (share > 0 && share < 1 && off <= surface.tolerance) stops[share] = point;
        }
      }
    }
    for (const auto& [share, point] : stops) {
      sides.push_back({std::exchange(side.from, point), point, side.owner});
    }
    if (side.from != side.to) sides.push_back(side);
  }
  surface.sides = std::move(sides);
}

void check_closed(const Surface& surface, Vec origin) {
  const EdgeUses loose = unbalanced_edges(surface);
  if (loose.empty()) return;
  // As the file has it, with y up.
  const auto text = [&](Index point) {
    Vec at = origin + surface.points[point] * surface.unit;
    for (int axis = 0; axis < 3; ++axis) {
      if (std::abs(at[axis]) < 1e-9 * surface.unit) at[axis] = 0;
    }
    return fmt::format("({:.6g}, {:.6g}, {:.6g})", at.x, at.z, at.y);
  };
  const auto& [ends, uses] = *loose.begin();
  const int faces = uses[0] + uses[1];
  const std::string edge =
      fmt::format("the edge from {} to {}", text(ends.first), text(ends.second));
  const std::string others =
      loose.size() == 1 ? "" : fmt::format("; {} edges are at fault in all", loose.size());
  if (faces == 1) {
    fail(surface.name, "the mesh is open: {} has a face on one side only{}", edge, others);
  }
  if (faces % 2 == 1) {
    fail(surface.name, "the mesh has no clear inside: {} faces meet at {}{}", faces, edge, others);
  }
  fail(surface.name, "the mesh has no clear inside: the faces at {} are wound opposite ways{}",
       edge, others);
}

void check_count(std::size_t count, std::string_view what, std::string_view name) {
  if (count > most_pieces) {
    fail(name, "it has {} {}, past the limit of {}", count, what, most_pieces);
  }
}

}  // namespace

Surface surface_of(const Figure& figure, std::string_view name) {
  Surface surface{.name = std::string(name)};
  for (const Piece& piece : figure.pieces) {
    const Index finish = finish_index(surface, piece.finish);
    for (const auto& corners : piece.triangles) {
      const auto first = static_cast<Index>(surface.points.size());
      for (Index i = 0; i < 3; ++i) {
        const auto& [x, y, z] = piece.vertices[corners[i]];
        surface.points.emplace_back(x, y, z);
        surface.sides.push_back({first + i, first + (i + 1) % 3, first / 3});
      }
      surface.triangles.push_back({{first, first + 1, first + 2}, finish});
    }
  }
  check_count(surface.triangles.size(), "triangles", name);
  const Vec origin = normalise(surface);
  weld(surface);
  split_at_junctions(surface);
  check_closed(surface, origin);
  return surface;
}

Surface surface_of(const Drawing& drawing, std::string_view name) {
  Surface surface{.name = std::string(name), .dims = 2};
  for (const FilledPath& path : drawing) {
    for (const std::vector<Position>& loop : path.loops) {
      const auto first = static_cast<Index>(surface.points.size());
      const auto count = static_cast<Index>(loop.size());
      for (Index i = 0; i < count; ++i) {
        surface.points.emplace_back(loop[i][0], -loop[i][1], 0);
        surface.sides.push_back(
            {first + i, first + (i + 1) % count, static_cast<Index>(surface.paths.size())});
      }
    }
    surface.paths.push_back({finish_index(surface, path.finish), path.even_odd});
  }
  check_count(surface.sides.size(), "lines", name);
  normalise(surface);
  weld(surface);
  return surface;
}

}  // namespace tilewright::continuous

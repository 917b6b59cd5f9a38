#include "continuous/planting.hpp"

#include <cmath>
#include <map>

namespace tilewright::continuous {
namespace {

constexpr double same_place = 1e-6;
constexpr int tries_for_a_vertex = 64;

/// The corners of a copy whose planes have each moved to the nearest cut of their series.
std::vector<Vec> corners_at(const Planter& planter, const Site& site) {
  Frame frame = planter.pattern.frame;
  for (Index plane = 0; plane < frame.planes.size(); ++plane) {
    const Index series = planter.pattern.series[plane];
    if (series == nowhere) continue;
    Plane& moved = frame.planes[plane];
    moved.offset = moved.offset * site.scale + glm::dot(frame.normal(plane), site.origin);
    const std::optional<double> offset = planter.cuts.nearest(moved, series);
    if (!offset) return {};
    moved.offset = *offset;
  }
  std::vector<Vec> points;
  for (const std::vector<Index>& planes : planter.catalogue.planes_at) {
    points.push_back(frame.project(planes));
    for (const Index plane : planes) {
      if (std::abs(frame.height(plane, points.back())) > same_place) return {};
    }
  }
  return points;
}

bool keeps_edges(const Planter& planter, std::span<const Vec> points) {
  const std::vector<Corner>& corners = planter.pattern.corners;
  for (std::size_t from = 0; from < points.size(); ++from) {
    for (std::size_t crease = 0; crease < corners[from].ends.size(); ++crease) {
      const Index to = corners[from].ends[crease];
      const Vec way = glm::normalize(corners[to].at - corners[from].at);
      if (dot(points[to] - points[from], way) <
          planter.canvas.shortest(corners[from].tile, crease)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

std::optional<Site> Planter::site_among(std::span<const Index> vertices, Random& random) const {
  const auto busiest = std::ranges::max_element(catalogue.planes_at, {}, &std::vector<Index>::size);
  const Corner& anchor = pattern.corners[busiest - catalogue.planes_at.begin()];
  const double scale = random.below(3) == 0 ? 1 : 0.6 + random_share(random);
  for (int turn = 0; turn < tries_for_a_vertex; ++turn) {
    const Index vertex = vertices[random.below(static_cast<std::uint32_t>(vertices.size()))];
    if (canvas.tiles()[vertex] == air_tile &&
        has(arrangement.allowed[arrangement.kinds[vertex]], anchor.tile)) {
      return Site{arrangement.points[vertex] - anchor.at * scale, scale};
    }
  }
  return std::nullopt;
}

std::optional<Part> Planter::copy_at(const Site& site) const {
  const std::vector<Vec> points = corners_at(*this, site);
  if (points.empty() || !keeps_edges(*this, points)) return std::nullopt;
  Bounds bounds;
  std::map<Index, Tile> pins;
  for (std::size_t corner = 0; corner < points.size(); ++corner) {
    const Tile tile = pattern.corners[corner].tile;
    const std::vector<Index> found =
        canvas.within(Bounds{points[corner], points[corner]}.grown(same_place));
    if (found.size() != 1 || canvas.tiles()[found[0]] != air_tile ||
        !has(arrangement.allowed[arrangement.kinds[found[0]]], tile) ||
        !pins.emplace(found[0], tile).second) {
      return std::nullopt;
    }
    bounds.add(points[corner]);
  }
  Part part{.vertices = canvas.within(bounds.grown(same_place)), .new_corners = false};
  std::erase_if(part.vertices, [&](Index vertex) { return canvas.tiles()[vertex] != air_tile; });
  for (const Index vertex : part.vertices) {
    const auto pin = pins.find(vertex);
    part.fixed.push_back(pin == pins.end() ? no_tile : pin->second);
  }
  return part;
}

}  // namespace tilewright::continuous

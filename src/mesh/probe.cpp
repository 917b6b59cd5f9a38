#include "mesh/probe.hpp"

#include <algorithm>
#include <cmath>

#include "mesh/figures.hpp"

namespace tilewright {
namespace {

/// Surfaces that are closer than this, in cells, touch.
constexpr float hair = 1e-4F;
constexpr float far_below = -1e6F;

}  // namespace

Probe::Probe(const Figure& figure) : bins_(std::size_t{bins} * bins) {
  for (const Piece& piece : figure.pieces) {
    const Paintwork paint(piece);
    for (const auto& vertices : piece.triangles) {
      Triangle triangle{paint, vertices};
      Hull hull;
      for (int i = 0; i < 3; ++i) {
        triangle.at[i] = in_cell(figure, piece.vertices[vertices[i]]);
        hull.add(triangle.at[i]);
      }
      const auto& [a, b, c] = triangle.at;
      if (std::abs(wedge(b - a, c - a)) < 1e-9F) continue;
      const glm::ivec2 first = bin_of(hull.low);
      const glm::ivec2 last = bin_of(hull.high);
      for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) bins_[y * bins + x].push_back(triangles_.size());
      }
      triangles_.push_back(triangle);
    }
  }
}

glm::ivec2 Probe::bin_of(Vec2 point) {
  return glm::clamp(point * float{bins}, Vec2(0), Vec2(bins - 1));
}

std::vector<Probe::Crossing> Probe::crossings_at(Vec2 point) const {
  std::vector<Crossing> crossings;
  const glm::ivec2 bin = bin_of(point);
  for (const std::uint32_t index : bins_[bin.y * bins + bin.x]) {
    const Triangle& triangle = triangles_[index];
    const auto& [a, b, c] = triangle.at;
    const float area = wedge(b - a, c - a);
    const Vec3 shares = Vec3(wedge(c - b, point - Vec2(b)), wedge(a - c, point - Vec2(c)),
                             wedge(b - a, point - Vec2(a))) /
                        area;
    if (std::min({shares.x, shares.y, shares.z}) < -1e-5F) continue;
    crossings.push_back({glm::dot(shares, Vec3(a.z, b.z, c.z)), area > 0,
                         triangle.paint.unmixed(triangle.vertices, shares)});
  }
  // Where one solid stands on another, the upper is entered before the lower is left.
  std::ranges::stable_sort(crossings, {}, [](const Crossing& crossing) {
    return crossing.leaves ? crossing.height + hair : crossing.height;
  });
  // A line along the edge between two triangles meets both.
  const auto twice = std::ranges::unique(crossings, [](const Crossing& a, const Crossing& b) {
    return a.leaves == b.leaves && std::abs(a.height - b.height) < hair / 10;
  });
  crossings.erase(twice.begin(), twice.end());
  return crossings;
}

std::vector<SolidRun> Probe::runs_at(Vec2 point) const {
  std::vector<SolidRun> runs;
  int depth = 0;
  for (const Crossing& crossing : crossings_at(point)) {
    if (!crossing.leaves) {
      if (depth++ == 0) runs.push_back({crossing.height, crossing.height});
      continue;
    }
    if (runs.empty()) runs.push_back({far_below});
    runs.back().top = crossing.height;
    // Where a decal is cut away, what is under it shows.
    if (crossing.colour.a != 0) runs.back().colour = crossing.colour;
    depth = std::max(depth - 1, 0);
  }
  return runs;
}

}  // namespace tilewright

#include "render/cell_geometry.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace tilewright {
namespace {

constexpr int disc_corners = 16;

/// Twice the area, which is positive if the corners go clockwise.
float signed_area(std::span<const Vec2> polygon) {
  float sum = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    sum += wedge(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  }
  return sum;
}

/// By the even-odd rule. A point on a side between two cells belongs to the right or lower one.
bool encloses(std::span<const Vec2> polygon, Vec2 point) {
  bool inside = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    Vec2 top = polygon[i];
    Vec2 bottom = polygon[(i + 1) % polygon.size()];
    if (top.y > bottom.y) std::swap(top, bottom);
    const bool level = top.y <= point.y && point.y < bottom.y;
    if (level && wedge(bottom - top, point - top) > 0) inside = !inside;
  }
  return inside;
}

}  // namespace

CellGeometry::CellGeometry(const Style& style)
    : grid_(*style.grid), extent_(picture_extent(grid_.shape, style)) {
  if (grid_.type == GridType::graph) {
    graph_ = plan_graph(grid_.shape, style);
  } else if (lies_flat(grid_.shape, style)) {
    floor_.emplace(grid_, grid_.shape);
    zoom_ = Vec2(extent_.width, extent_.height) / Vec2(floor_->hull().size());
  }
}

int CellGeometry::corners() const {
  if (graph_) return graph_->columns > 0 ? 4 : disc_corners;
  return floor_ ? floor_->outline().corners() : 0;
}

void CellGeometry::outline(std::size_t cell, std::vector<Vec2>& points) const {
  points.clear();
  if (floor_) {
    const Footprint footprint = floor_->footprint(cell);
    for (const Vec3 corner : std::span(footprint.at).first(corners())) {
      // Snapped, so that neighbours agree on a corner however it was rounded.
      constexpr float steps = 64;
      points.push_back(glm::round(Vec2(corner - floor_->hull().low) * zoom_ * steps) / steps);
    }
  } else if (graph_ && graph_->columns > 0) {
    const auto side = static_cast<float>(graph_->side);
    const Vec2 origin = Vec2(cell % graph_->columns, cell / graph_->columns) * side +
                        static_cast<float>(graph_->border);
    points = {origin, origin + Vec2(side, 0), origin + side, origin + Vec2(0, side)};
  } else if (graph_) {
    for (int corner = 0; corner < disc_corners; ++corner) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(corner) / disc_corners;
      points.push_back(graph_->middles[cell] + Vec2(std::sin(angle), -std::cos(angle)) *
                                                   (static_cast<float>(graph_->side) / 2));
    }
  }
}

std::vector<Vec2> CellGeometry::outlines() const {
  std::vector<Vec2> all;
  std::vector<Vec2> points;
  for (std::size_t cell = 0; corners() > 0 && cell < grid_.shape.cells(); ++cell) {
    outline(cell, points);
    if (signed_area(points) < 0) std::ranges::reverse(points);
    all.insert(all.end(), points.begin(), points.end());
  }
  return all;
}

std::vector<std::uint32_t> CellGeometry::cells_near(Vec2 low, Vec2 high) const {
  if (corners() == 0) return {};
  std::vector<std::uint32_t> cells;
  if (!grid_.is_lattice()) {
    cells.resize(grid_.shape.cells());
    std::iota(cells.begin(), cells.end(), 0);
    return cells;
  }
  // A cell's box starts at its position times the pitch, or half a box later.
  const Vec2 pitch = pitch_of(grid_) * cell_size();
  const Vec2 size(grid_.shape.size[0], grid_.shape.size[1]);
  const glm::ivec2 first = glm::clamp((low - 1.5F * cell_size()) / pitch, Vec2(0), size);
  const glm::ivec2 past = glm::clamp(high / pitch + 2.0F, Vec2(0), size);
  for (int y = first.y; y < past.y; ++y) {
    for (int x = first.x; x < past.x; ++x) cells.push_back(y * grid_.shape.size[0] + x);
  }
  return cells;
}

std::vector<std::uint32_t> CellGeometry::cells_at(Vec2 point, float radius) const {
  std::vector<std::uint32_t> cells;
  std::vector<Vec2> points;
  for (const std::uint32_t cell : cells_near(point - radius, point + radius)) {
    outline(cell, points);
    const Vec2 middle =
        std::accumulate(points.begin(), points.end(), Vec2(0)) / static_cast<float>(points.size());
    if (encloses(points, point)) {
      cells.insert(cells.begin(), cell);
    } else if (glm::distance(middle, point) <= radius) {
      cells.push_back(cell);
    }
  }
  return cells;
}

}  // namespace tilewright

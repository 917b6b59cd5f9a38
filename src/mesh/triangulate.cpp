// An advancing front: each open edge takes the vertex that sees it at the widest angle, as in a
// constrained Delaunay triangulation. Holes need no special care.
#include "mesh/figures.hpp"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace tilewright {
namespace {

using OpenEdge = std::pair<std::uint32_t, std::uint32_t>;

class Front {
 public:
  Front(const Polygon& face, std::span<const Position> vertices) {
    const auto size = [](double part) { return std::abs(part); };
    const auto axis = std::ranges::max_element(face.normal, {}, size) - face.normal.begin();
    const double flip = face.normal[axis] > 0 ? 1 : -1;
    std::map<std::uint32_t, std::uint32_t> own;
    const auto index = [&](std::uint32_t vertex) {
      const auto [known, is_new] = own.try_emplace(vertex, points_.size());
      if (is_new) {
        names_.push_back(vertex);
        points_.emplace_back(vertices[vertex][(axis + 1) % 3],
                             flip * vertices[vertex][(axis + 2) % 3]);
      }
      return known->second;
    };
    for (const std::vector<std::uint32_t>& loop : face.loops) {
      for (std::size_t i = 0; i < loop.size(); ++i) {
        const std::uint32_t from = index(loop[i]);
        open(from, index(loop[(i + 1) % loop.size()]));
      }
    }
  }

  std::vector<std::array<std::uint32_t, 3>> fill() {
    std::vector<std::array<std::uint32_t, 3>> triangles;
    while (!edges_.empty()) {
      const auto [a, b] = edges_.extract(edges_.begin()).value();
      const std::optional<std::uint32_t> c = apex(a, b);
      if (!c || triangles.size() > 2 * points_.size()) return {};
      triangles.push_back({names_[a], names_[b], names_[*c]});
      open(a, *c);
      open(*c, b);
    }
    return triangles;
  }

 private:
  void open(std::uint32_t from, std::uint32_t to) {
    if (from != to && edges_.erase({to, from}) == 0) edges_.emplace(from, to);
  }

  /// Twice the triangle's area, or 0 if its corners lie in a line but for rounding.
  [[nodiscard]] double turn(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
    const glm::dvec2 u = points_[b] - points_[a];
    const glm::dvec2 v = points_[c] - points_[a];
    const double area = u.x * v.y - u.y * v.x;
    return std::abs(area) > 1e-9 * (glm::dot(u, u) + v.x * v.x + v.y * v.y) ? area : 0;
  }

  [[nodiscard]] bool crosses(OpenEdge p, OpenEdge q) const {
    return turn(p.first, p.second, q.first) * turn(p.first, p.second, q.second) < 0 &&
           turn(q.first, q.second, p.first) * turn(q.first, q.second, p.second) < 0;
  }

  [[nodiscard]] bool is_clear(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
    return std::ranges::none_of(edges_, [&](const OpenEdge& edge) {
      const std::uint32_t p = edge.first;
      const bool within = p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
                          turn(c, a, p) >= 0;
      return within || crosses(edge, {a, c}) || crosses(edge, {b, c});
    });
  }

  [[nodiscard]] std::optional<std::uint32_t> apex(std::uint32_t a, std::uint32_t b) const {
    std::vector<std::pair<double, std::uint32_t>> by_cotangent;
    for (const auto& [c, next] : edges_) {
      const double area = turn(a, b, c);
      const double along = glm::dot(points_[a] - points_[c], points_[b] - points_[c]);
      if (area > 0) by_cotangent.emplace_back(along / area, c);
    }
    std::ranges::sort(by_cotangent);
    for (const auto& [cotangent, c] : by_cotangent) {
      if (is_clear(a, b, c)) return c;
    }
    return std::nullopt;
  }

  std::vector<glm::dvec2> points_;
  std::vector<std::uint32_t> names_;
  std::set<OpenEdge> edges_;  ///< each has what is still to fill on its left
};

}  // namespace

std::vector<std::array<std::uint32_t, 3>> triangulate(const Polygon& face,
                                                      std::span<const Position> vertices) {
  return Front(face, vertices).fill();
}

}  // namespace tilewright

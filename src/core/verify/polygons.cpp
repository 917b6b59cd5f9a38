#include "verify/polygons.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

/// Numbers directions, so that those which differ only by rounding are equal.
class Directions {
 public:
  std::size_t of(const Position& from, const Position& to) {
    const Position step{to[0] - from[0], to[1] - from[1], to[2] - from[2]};
    const double length = std::hypot(step[0], step[1], step[2]);
    const Position way{step[0] / length, step[1] / length, step[2] / length};
    const auto known = std::ranges::find_if(known_, [&](const Position& other) {
      return std::hypot(way[0] - other[0], way[1] - other[1], way[2] - other[2]) < 1e-5;
    });
    const auto number = static_cast<std::size_t>(known - known_.begin());
    if (known == known_.end()) known_.push_back(way);
    return number;
  }

 private:
  std::vector<Position> known_;
};

/// For each face at a vertex: its finish, its normal, and the ways in which its outline comes and
/// goes.
using Fan = std::multiset<std::array<std::size_t, 4>>;

std::vector<Fan> fans_of(const Polygons& polygons, Directions& directions) {
  std::vector<Fan> fans(polygons.vertices.size());
  for (const Polygon& face : polygons.faces) {
    checkpoint(64);
    for (const std::vector<std::uint32_t>& loop : face.loops) {
      const auto at = [&](std::size_t i) { return polygons.vertices[loop[i % loop.size()]]; };
      for (std::size_t i = 1; i <= loop.size(); ++i) {
        fans[loop[i % loop.size()]].insert({face.finish, directions.of({}, face.normal),
                                            directions.of(at(i - 1), at(i)),
                                            directions.of(at(i), at(i + 1))});
      }
    }
  }
  return fans;
}

/// A vertex on an edge that the triangles run more often one way than the other, if there is one.
std::optional<std::uint32_t> open_vertex(const Polygons& shapes) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> balances;
  for (const Polygon& face : shapes.faces) {
    checkpoint(64);
    if (face.triangles.empty()) return face.loops[0][0];
    for (const auto& corners : face.triangles) {
      for (std::size_t i = 0; i < 3; ++i) {
        const std::uint32_t next = corners[(i + 1) % 3];
        balances[std::minmax(corners[i], next)] += corners[i] < next ? 1 : -1;
      }
    }
  }
  for (const auto& [edge, balance] : balances) {
    if (balance != 0) return edge.first;
  }
  return std::nullopt;
}

}  // namespace

PolygonCheck check_polygons(const Polygons& shapes, const Polygons& example) {
  PolygonCheck check;
  const auto blame = [&](std::size_t vertex, std::string_view fault) {
    check.fault =
        fmt::format("the vertex at {} {}", fmt::join(shapes.vertices[vertex], ","), fault);
    return check;
  };
  Directions directions;
  const std::vector<Fan> allowed = fans_of(example, directions);
  const std::set<Fan> known(allowed.begin(), allowed.end());
  const std::vector<Fan> fans = fans_of(shapes, directions);
  for (std::size_t vertex = 0; vertex < fans.size(); ++vertex) {
    checkpoint(64);
    if (!known.contains(fans[vertex])) return blame(vertex, "is like none of the example's");
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const double at = shapes.vertices[vertex][axis];
      if (!(at >= 0 && at <= shapes.size[axis])) return blame(vertex, "is outside the box");
    }
    check.edges_checked += fans[vertex].size();
  }
  const auto open = shapes.dims == 3 ? open_vertex(shapes) : std::nullopt;
  return open ? blame(*open, "is on an open edge") : check;
}

}  // namespace tilewright

#include "continuous/faces.hpp"

#include <map>
#include <tuple>
#include <utility>

#include "base/checkpoint.hpp"

namespace tilewright::continuous {
namespace {

struct Loop {
  std::vector<Index> corners;
  Label label = outside;
  Index family = 0;
  double offset = 0;
  double area = 0;  ///< negative for a hole
  Bounds bounds;
};

class LoopTracer {
 public:
  LoopTracer(const Catalogue& catalogue, std::span<const Vec> normals,
             std::span<const Corner> corners)
      : catalogue_(catalogue), normals_(normals), corners_(corners) {}

  /// Each has its face on its left.
  std::vector<Loop> trace_all() {
    std::vector<Loop> loops;
    for (Index corner = 0; corner < corners_.size(); ++corner) {
      checkpoint(64);
      const Neighbourhood& tile = tile_at(corner);
      for (const Index ray : tile.creases) {
        for (const auto& [family, left, right] : catalogue_.compass.rays[ray].flanks) {
          if (is_face(tile.labels[left]) && tile.labels[left] != tile.labels[right] &&
              !traced_.contains({corner, left})) {
            loops.push_back(trace(corner, left));
          }
        }
      }
    }
    return loops;
  }

 private:
  [[nodiscard]] const Neighbourhood& tile_at(Index corner) const {
    return catalogue_.tiles[corners_[corner].tile];
  }

  [[nodiscard]] Index right_of(Index ray, Index family) const {
    return std::ranges::find(catalogue_.compass.rays[ray].flanks, family, &Compass::Flank::family)
        ->right;
  }

  /// Leaves each corner along the first ray of `sector`.
  Loop trace(Index corner, Index sector) {
    const std::vector<Compass::Sector>& sectors = catalogue_.compass.sectors;
    Loop loop{.label = tile_at(corner).labels[sector], .family = sectors[sector].family};
    const Vec start = corners_[corner].at;
    loop.offset = glm::dot(normals_[loop.family], start);
    while (traced_.emplace(corner, sector).second) {
      const Corner& from = corners_[corner];
      loop.corners.push_back(corner);
      loop.bounds.add(from.at);
      const std::vector<Index>& creases = tile_at(corner).creases;
      const Index ray = sectors[sector].first_ray;
      corner = from.ends[std::ranges::find(creases, ray) - creases.begin()];
      loop.area += determinant(normals_[loop.family], from.at - start, corners_[corner].at - start);
      // Turns from the way back, across the face, to its next edge.
      for (Index next = right_of(ray ^ 1, loop.family); tile_at(corner).labels[next] == loop.label;
           next = right_of(sectors[next].first_ray, loop.family)) {
        sector = next;
      }
    }
    return loop;
  }

  const Catalogue& catalogue_;
  std::span<const Vec> normals_;
  std::span<const Corner> corners_;
  std::set<std::pair<Index, Index>> traced_;
};

bool encloses(const Loop& loop, Vec normal, std::span<const Corner> corners, Vec at) {
  if (loop.bounds.distance(at) > no_volume) return false;
  const Vec across = glm::cross(normal, Vec(0.5377391, 0.7182818, 0.4414213));
  bool enclosed = false;
  Vec from = corners[loop.corners.back()].at - at;
  for (const Index corner : loop.corners) {
    const Vec to = corners[corner].at - at;
    const bool rises = glm::dot(across, to) > 0;
    if (rises != (glm::dot(across, from) > 0) && rises == (determinant(normal, from, to) > 0)) {
      enclosed = !enclosed;
    }
    from = to;
  }
  return enclosed;
}

/// `loops` share a plane and a label.
void add_faces(std::span<Loop> loops, Vec normal, std::span<const Corner> corners,
               std::vector<Polygon>& faces) {
  std::ranges::stable_sort(loops, {}, &Loop::area);
  const auto outlines =
      std::ranges::subrange(std::ranges::upper_bound(loops, 0.0, {}, &Loop::area), loops.end());
  const Label label = loops.front().label;
  const Vec out = glm::normalize(is_backward(label) ? -normal : normal) + 0.0;
  const std::size_t first = faces.size();
  for (const Loop& outline : outlines) {
    faces.push_back({finish_of(label), {out.x, out.y, out.z}, {outline.corners}});
  }
  for (const Loop& hole : std::span(loops.begin(), outlines.begin())) {
    checkpoint();
    const Vec at = (corners[hole.corners[0]].at + corners[hole.corners[1]].at) / 2.0;
    const auto smallest = std::ranges::find_if(
        outlines, [&](const Loop& outline) { return encloses(outline, normal, corners, at); });
    if (smallest == outlines.end()) continue;  // The verifier will find the gap.
    faces[first + (smallest - outlines.begin())].loops.push_back(hole.corners);
  }
  for (Polygon& face : std::span(faces).subspan(is_backward(label) ? first : faces.size())) {
    for (std::vector<Index>& loop : face.loops) std::ranges::reverse(loop);
  }
}

}  // namespace

std::vector<Polygon> faces_of(const Catalogue& catalogue, std::span<const Vec> normals,
                              std::span<const Corner> corners) {
  std::vector<Loop> loops = LoopTracer(catalogue, normals, corners).trace_all();
  std::ranges::stable_sort(
      loops, {}, [](const Loop& loop) { return std::tuple(loop.label, loop.family, loop.offset); });
  std::vector<Polygon> faces;
  for (auto first = loops.begin(); first != loops.end();) {
    checkpoint();
    const auto last = std::find_if(first, loops.end(), [&](const Loop& loop) {
      return loop.label != first->label || loop.family != first->family ||
             loop.offset > first->offset + no_volume;
    });
    // Rounding errors must not decide the faces' order.
    std::sort(first, last, [](const Loop& a, const Loop& b) { return a.corners < b.corners; });
    add_faces({first, last}, normals[first->family], corners, faces);
    first = last;
  }
  return faces;
}

}  // namespace tilewright::continuous

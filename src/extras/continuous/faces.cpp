#include <tuple>
#include <utility>

#include "base/checkpoint.hpp"
#include "continuous/stages.hpp"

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

/// Pairs of a corner and a sector.
using Traced = std::set<std::pair<Index, Index>>;

/// Leaves each corner along the first ray of `sector`, and so has its face on its left.
Loop trace_loop(const Catalogue& catalogue, std::span<const Vec> normals,
                std::span<const Corner> corners, Index corner, Index sector, Traced& traced) {
  const Star& star = catalogue.star;
  const auto tile = [&]() -> const Neighbourhood& { return catalogue.tiles[corners[corner].tile]; };
  Loop loop{.label = tile().labels[sector], .family = star.sectors[sector].family};
  const auto right_of = [&](Index ray) {
    return std::ranges::find(star.rays[ray].flanks, loop.family, &Star::Flank::family)->right;
  };
  const Vec start = corners[corner].at;
  loop.offset = glm::dot(normals[loop.family], start);
  while (traced.emplace(corner, sector).second) {
    const Corner& from = corners[corner];
    loop.corners.push_back(corner);
    loop.bounds.add(from.at);
    const Index ray = star.sectors[sector].first_ray;
    corner = from.ends[std::ranges::find(tile().creases, ray) - tile().creases.begin()];
    loop.area += determinant(normals[loop.family], from.at - start, corners[corner].at - start);
    // Turns from the way back, across the face, to its next edge.
    for (Index next = right_of(ray ^ 1); tile().labels[next] == loop.label;
         next = right_of(star.sectors[next].first_ray)) {
      sector = next;
    }
  }
  return loop;
}

std::vector<Loop> loops_of(const Catalogue& catalogue, std::span<const Vec> normals,
                           std::span<const Corner> corners) {
  std::vector<Loop> loops;
  Traced traced;
  for (Index corner = 0; corner < corners.size(); ++corner) {
    checkpoint(64);
    const Neighbourhood& tile = catalogue.tiles[corners[corner].tile];
    for (const Index ray : tile.creases) {
      for (const auto& [family, left, right] : catalogue.star.rays[ray].flanks) {
        if (is_face(tile.labels[left]) && tile.labels[left] != tile.labels[right] &&
            !traced.contains({corner, left})) {
          loops.push_back(trace_loop(catalogue, normals, corners, corner, left, traced));
        }
      }
    }
  }
  return loops;
}

bool encloses(const Loop& loop, Vec normal, std::span<const Corner> corners, Vec at) {
  if (loop.bounds.distance(at) > no_volume) return false;
  const Vec across = glm::cross(normal, generic_direction);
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
  std::vector<Loop> loops = loops_of(catalogue, normals, corners);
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

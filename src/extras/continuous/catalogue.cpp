// Finds the example's corners, and from them its edges and faces. It asks only which places are
// inside, so it does not matter how the faces were cut up, or whether the example's parts overlap.
#include <map>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "continuous/stages.hpp"

namespace tilewright::continuous {
namespace {

constexpr std::size_t most_neighbourhoods = 4096;
/// Distances that only rounding errors make, where the example's diagonal is 1.
constexpr double touching = 1e-9;
constexpr double on_plane = 1e-11;

/// What the example looks like round a point.
struct Probe {
  /// None if some face passes too near the point, without touching it, to tell.
  Labels labels;
  std::vector<Index> planes;  ///< those through the point
  double clearance = 1;       ///< how far the neighbourhood holds, at least
};

/// By the winding number.
bool is_inside(const Surface& surface, Vec at) {
  const Vec ray = generic_direction;
  int winding = 0;
  for (const Triangle& triangle : surface.triangles) {
    const Vec a = surface.points[triangle.points[0]] - at;
    const Vec b = surface.points[triangle.points[1]] - at;
    const Vec c = surface.points[triangle.points[2]] - at;
    const Vec turns(determinant(ray, a, b), determinant(ray, b, c), determinant(ray, c, a));
    const double ahead = determinant(a, b - a, c - a);
    if (largest_part(-turns) < 0 && ahead > 0) ++winding;
    if (largest_part(turns) < 0 && ahead < 0) --winding;
  }
  return winding != 0;
}

/// Of the last of a plane's triangles that holds the point, or else of the nearest.
Index finish_at(const Example& example, Index plane, Vec at) {
  const Surface& surface = example.surface;
  Index finish = 0;
  double deepest = -endless;
  for (const Index index : example.covers[plane].triangles) {
    const Triangle& triangle = surface.triangles[index];
    const auto corner = [&](int i) { return surface.points[triangle.points[i % 3]]; };
    const Vec normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    double depth = 0;
    for (int i = 0; i < 3; ++i) {
      const Vec inward = glm::normalize(glm::cross(normal, corner(i + 1) - corner(i)));
      depth = std::min(depth, glm::dot(inward, at - corner(i)) + on_plane);
    }
    if (depth > deepest || (depth == deepest && triangle.finish > finish)) {
      deepest = depth;
      finish = triangle.finish;
    }
  }
  return finish;
}

Label paint_at(const Surface& surface, Vec at) {
  const Vec ray(0.8414709, 0.5403023, 0);
  std::vector<int> windings(surface.paths.size());
  for (const Side& side : surface.sides) {
    const Vec a = surface.points[side.from] - at;
    const Vec b = surface.points[side.to] - at;
    const bool left = glm::cross(ray, b).z > 0;
    if (left != (glm::cross(ray, a).z > 0) && left == (glm::cross(a, b - a).z > 0)) {
      windings[side.owner] += left ? 1 : -1;
    }
  }
  for (std::size_t path = windings.size(); path-- > 0;) {
    const auto& [finish, even_odd] = surface.paths[path];
    if ((even_odd ? windings[path] % 2 : windings[path]) != 0) return face_label(finish, false);
  }
  return outside;
}

Labels labels_round(const Example& example, const Star& star, const Probe& probe, Vec apex) {
  const Frame& frame = example.frame;
  // The planes through the apex cut the space round it into a few cones, each all in or all out.
  std::map<std::uint64_t, bool> solid_cones;
  const auto is_solid = [&](Vec way) {
    std::uint64_t sides = 0;
    for (const Index plane : probe.planes) {
      sides = 2 * sides + (glm::dot(frame.normal(plane), way) > 0 ? 1 : 0);
    }
    const auto [cone, is_new] = solid_cones.try_emplace(sides);
    if (is_new) cone->second = is_inside(example.surface, apex + way * probe.clearance);
    return cone->second;
  };
  const auto label_of = [&](const Star::Sector& sector) {
    const auto found = std::ranges::find(probe.planes, sector.family,
                                         [&](Index plane) { return frame.family(plane); });
    const Index own = found == probe.planes.end() ? nowhere : *found;
    const Vec at = apex + sector.middle * probe.clearance;
    if (example.sheet != nowhere)
      return own == example.sheet ? paint_at(example.surface, at) : outside;
    const Vec lift = frame.normals[sector.family] * sector.room / 2.0;
    const bool before = is_solid(sector.middle + lift);
    if (before == is_solid(sector.middle - lift)) return before ? inside : outside;
    return face_label(finish_at(example, own, at), before);
  };
  Labels labels(star.sectors.size());
  std::ranges::transform(star.sectors, labels.begin(), label_of);
  return labels;
}

Probe probe_at(const Example& example, const Star& star, Vec at) {
  Probe probe;
  for (Index plane = 0; plane < example.frame.planes.size(); ++plane) {
    const double height = std::abs(example.frame.height(plane, at));
    if (height <= on_plane) {
      probe.planes.push_back(plane);
    } else {
      const double distance = std::max(height, example.covers[plane].reach.distance(at));
      probe.clearance = std::min(probe.clearance, distance / 2);
    }
  }
  if (probe.clearance >= touching) probe.labels = labels_round(example, star, probe, at);
  return probe;
}

Neighbourhood neighbourhood_of(const Star& star, const Labels& labels) {
  Neighbourhood tile{.labels = labels};
  for (Index ray = 0; ray < star.rays.size(); ++ray) {
    if (star.is_crease(labels, ray)) tile.creases.push_back(ray);
  }
  if (!tile.creases.empty()) {
    const bool straight = tile.creases.front() / 2 == tile.creases.back() / 2;
    tile.feature = straight ? Feature::edge : Feature::corner;
  } else if (std::ranges::any_of(labels, is_face)) {
    tile.feature = Feature::face;
  }
  return tile;
}

class Cataloguer {
 public:
  explicit Cataloguer(const Example& example)
      : example_(example), catalogue_{.star = Star(example.frame.normals)} {}

  Catalogue take() && {
    const Surface& surface = example_.surface;
    const bool spans_space = frame_.normals.size() >= 3 && star_.rays.size() > 2;
    if (spans_space) {
      for (const Label label : {outside, inside}) {
        add({.labels = Labels(star_.sectors.size(), label)});
      }
      find_corners();
    }
    if (catalogue_.corners.empty()) {
      fail(surface.name, "it encloses no {}", surface.dims == 2 ? "area" : "volume");
    }
    Bounds bounds;
    for (Index corner = 0; corner < catalogue_.corners.size(); ++corner) {
      checkpoint();
      follow_edges(corner);
      follow_faces(corner);
      bounds.add(catalogue_.corners[corner].at);
    }
    const auto& planes_at = catalogue_.planes_at;
    catalogue_.busiest =
        std::ranges::max_element(planes_at, {}, &std::vector<Index>::size) - planes_at.begin();
    catalogue_.mean_side = glm::dot(bounds.size(), Vec(1)) / surface.dims;
    return std::move(catalogue_);
  }

 private:
  [[noreturn]] void fail_as_too_fine() const {
    fail(example_.surface.name,
         "some of its faces pass too near each other to tell whether they meet");
  }

  /// The planes that hold its faces and its edges, and the ground if it is on that.
  [[nodiscard]] std::vector<Index> planes_needed(const Neighbourhood& tile,
                                                 const Probe& probe) const {
    std::set<Index> needed;
    for (const Index plane : probe.planes) {
      for (Index sector = 0; sector < tile.labels.size(); ++sector) {
        if (star_.sectors[sector].family == frame_.family(plane) && is_face(tile.labels[sector])) {
          needed.insert(plane);
        }
      }
      if (plane == example_.ground) needed.insert(plane);
    }
    for (const Index ray : tile.creases) {
      const auto holds = [&](Index plane) { return star_.holds(ray, frame_.family(plane)); };
      for (const Index plane : probe.planes) {
        if (holds(plane) && std::ranges::count_if(needed, holds) < 2) needed.insert(plane);
      }
    }
    return {needed.begin(), needed.end()};
  }

  Tile add(const Probe& probe) {
    if (probe.labels.empty()) fail_as_too_fine();
    const auto [known, is_new] = tile_of_.try_emplace(probe.labels, catalogue_.tiles.size());
    if (is_new) catalogue_.tiles.push_back(neighbourhood_of(star_, probe.labels));
    if (catalogue_.tiles.size() > most_neighbourhoods) {
      fail(example_.surface.name, "it has more than the limit of {} kinds of corner, edge and face",
           most_neighbourhoods);
    }
    Neighbourhood& tile = catalogue_.tiles[known->second];
    tile.supports.insert(planes_needed(tile, probe));
    return known->second;
  }

  /// A corner is where three planes meet, within reach of the faces of each.
  void find_corners() {
    const auto reach = [&](Index plane) { return example_.covers[plane].reach.grown(touching); };
    for (Index a = 0; a < frame_.planes.size(); ++a) {
      checkpoint();
      for (Index b = 0; b < a; ++b) {
        if (!reach(a).meets(reach(b))) continue;
        for (Index c = 0; c < b; ++c) {
          const double volume = determinant(frame_.normal(a), frame_.normal(b), frame_.normal(c));
          if (std::abs(volume) < no_volume) continue;
          const Vec at = frame_.project(std::array{a, b, c});
          const auto reaches = [&](Index plane) { return reach(plane).distance(at) <= 0; };
          if (reaches(a) && reaches(b) && reaches(c)) try_corner(at);
        }
      }
    }
  }

  void try_corner(Vec at) {
    const Probe probe = probe_at(example_, star_, at);
    if (probe.labels.empty() || !seen_.insert(probe.planes).second ||
        neighbourhood_of(star_, probe.labels).feature != Feature::corner) {
      return;
    }
    const Tile tile = add(probe);
    catalogue_.tiles[tile].amount += 1;
    catalogue_.corners.push_back({at, tile});
    catalogue_.planes_at.push_back(planes_needed(catalogue_.tiles[tile], probe));
    clearances_.push_back(probe.clearance);
  }

  Tile add_beside(Index corner, Vec way) {
    return add(
        probe_at(example_, star_, catalogue_.corners[corner].at + way * clearances_[corner]));
  }

  void follow_edges(Index from) {
    std::vector<Corner>& corners = catalogue_.corners;
    for (const Index ray : std::vector(catalogue_.tiles[corners[from].tile].creases)) {
      const Vec way = star_.rays[ray].way;
      Index end = nowhere;
      double length = endless;
      for (Index to = 0; to < corners.size(); ++to) {
        const Vec step = corners[to].at - corners[from].at;
        const double along = glm::dot(step, way);
        if (along > touching && along < length && glm::distance(step, along * way) < touching) {
          end = to;
          length = along;
        }
      }
      const Labels& here = catalogue_.tiles[corners[from].tile].labels;
      if (end == nowhere || star_.socket(here, ray) !=
                                star_.socket(catalogue_.tiles[corners[end].tile].labels, ray ^ 1)) {
        fail_as_too_fine();
      }
      corners[from].ends.push_back(end);
      const Tile edge = add_beside(from, way);
      catalogue_.tiles[edge].amount += length / 2;
    }
  }

  void follow_faces(Index from) {
    const Labels labels = catalogue_.tiles[catalogue_.corners[from].tile].labels;
    for (const Index plane : catalogue_.planes_at[from]) {
      for (Index sector = 0; sector < labels.size(); ++sector) {
        if (star_.sectors[sector].family == frame_.family(plane) && is_face(labels[sector]) &&
            faces_.emplace(plane, labels[sector]).second) {
          const Tile face = add_beside(from, star_.sectors[sector].middle);
          catalogue_.tiles[face].amount += example_.covers[plane].area;
        }
      }
    }
  }

  const Example& example_;
  const Frame& frame_ = example_.frame;
  Catalogue catalogue_;
  const Star& star_ = catalogue_.star;
  std::map<Labels, Tile> tile_of_;
  std::set<std::vector<Index>> seen_;
  std::set<std::pair<Index, Label>> faces_;
  std::vector<double> clearances_;  ///< for each corner
};

}  // namespace

Catalogue catalogue_of(const Example& example) {
  return Cataloguer(example).take();
}

}  // namespace tilewright::continuous

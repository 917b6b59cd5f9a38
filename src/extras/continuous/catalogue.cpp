#include "continuous/catalogue.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "continuous/sight.hpp"

namespace tilewright::continuous {
namespace {

constexpr double touching = 1e-9;

Neighbourhood neighbourhood_of(const Compass& compass, const Labels& labels) {
  Neighbourhood tile{.labels = labels};
  for (Index ray = 0; ray < compass.rays.size(); ++ray) {
    if (compass.is_crease(labels, ray)) tile.creases.push_back(ray);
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
      : example_(example), catalogue_{.compass = Compass(example.frame.normals)} {}

  Catalogue take() && {
    const Surface& surface = example_.surface;
    if (example_.frame.normals.size() >= 3 && spans_space()) {
      for (const Label label : {outside, inside}) {
        add({.labels = Labels(compass_.sectors.size(), label)});
      }
      find_corners();
    }
    if (catalogue_.corners.empty()) {
      fail(surface.name, "it encloses no {}", surface.dims == 2 ? "area" : "volume");
    }
    for (Index corner = 0; corner < catalogue_.corners.size(); ++corner) {
      checkpoint();
      follow_edges(corner);
      follow_faces(corner);
    }
    return std::move(catalogue_);
  }

 private:
  [[nodiscard]] bool spans_space() const { return compass_.rays.size() > 2; }

  [[noreturn]] void fail_as_too_fine() const {
    fail(example_.surface.name,
         "some of its faces pass too near each other to tell whether they meet");
  }

  /// The planes that hold its faces and its edges, and the ground if it is on that.
  [[nodiscard]] std::vector<Index> planes_needed(const Neighbourhood& tile,
                                                 const Sight& sight) const {
    const auto family = [&](Index plane) { return example_.frame.planes[plane].family; };
    std::set<Index> needed;
    for (const Index plane : sight.planes) {
      for (Index sector = 0; sector < tile.labels.size(); ++sector) {
        if (compass_.sectors[sector].family == family(plane) && is_face(tile.labels[sector])) {
          needed.insert(plane);
        }
      }
      if (plane == example_.ground) needed.insert(plane);
    }
    for (const Index ray : tile.creases) {
      const auto holds = [&](Index plane) { return compass_.holds(ray, family(plane)); };
      for (const Index plane : sight.planes) {
        if (holds(plane) && std::ranges::count_if(needed, holds) < 2) needed.insert(plane);
      }
    }
    return {needed.begin(), needed.end()};
  }

  Tile add(const Sight& sight) {
    if (sight.labels.empty()) fail_as_too_fine();
    const auto [known, is_new] = tile_of_.try_emplace(sight.labels, catalogue_.tiles.size());
    if (is_new) catalogue_.tiles.push_back(neighbourhood_of(compass_, sight.labels));
    if (catalogue_.tiles.size() > most_neighbourhoods) {
      fail(example_.surface.name, "it has more than the limit of {} kinds of corner, edge and face",
           most_neighbourhoods);
    }
    Neighbourhood& tile = catalogue_.tiles[known->second];
    tile.stands.insert(planes_needed(tile, sight));
    return known->second;
  }

  /// A corner is where three planes meet, within reach of the faces of each.
  void find_corners() {
    const Frame& frame = example_.frame;
    const auto reach = [&](Index plane) { return example_.covers[plane].reach.grown(touching); };
    for (Index a = 0; a < frame.planes.size(); ++a) {
      checkpoint();
      for (Index b = 0; b < a; ++b) {
        if (!reach(a).meets(reach(b))) continue;
        for (Index c = 0; c < b; ++c) {
          const double volume = determinant(frame.normal(a), frame.normal(b), frame.normal(c));
          if (std::abs(volume) < no_volume) continue;
          const Vec at = frame.project(std::array{a, b, c});
          if (std::max({reach(a).distance(at), reach(b).distance(at), reach(c).distance(at)}) <=
              0) {
            try_corner(at);
          }
        }
      }
    }
  }

  void try_corner(Vec at) {
    const Sight sight = look_round(example_, compass_, at);
    if (sight.labels.empty() || !seen_.insert(sight.planes).second ||
        neighbourhood_of(compass_, sight.labels).feature != Feature::corner) {
      return;
    }
    const Tile tile = add(sight);
    catalogue_.tiles[tile].amount += 1;
    catalogue_.corners.push_back({at, tile});
    catalogue_.planes_at.push_back(planes_needed(catalogue_.tiles[tile], sight));
    clearances_.push_back(sight.clearance);
  }

  Tile add_beside(Index corner, Vec way) {
    return add(
        look_round(example_, compass_, catalogue_.corners[corner].at + way * clearances_[corner]));
  }

  void follow_edges(Index from) {
    std::vector<Corner>& corners = catalogue_.corners;
    for (const Index ray : std::vector(catalogue_.tiles[corners[from].tile].creases)) {
      const Vec way = compass_.rays[ray].way;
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
      if (end == nowhere ||
          compass_.socket(here, ray) !=
              compass_.socket(catalogue_.tiles[corners[end].tile].labels, ray ^ 1)) {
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
        if (compass_.sectors[sector].family == example_.frame.planes[plane].family &&
            is_face(labels[sector]) && faces_.emplace(plane, labels[sector]).second) {
          const Tile face = add_beside(from, compass_.sectors[sector].middle);
          catalogue_.tiles[face].amount += example_.covers[plane].area;
        }
      }
    }
  }

  const Example& example_;
  Catalogue catalogue_;
  const Compass& compass_ = catalogue_.compass;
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

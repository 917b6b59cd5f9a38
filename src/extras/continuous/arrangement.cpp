// Walks each line in which two or more cuts cross, and lists the other cuts that it meets.
#include <iterator>
#include <map>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "base/checkpoint.hpp"
#include "continuous/stages.hpp"
#include "topology/topology.hpp"

namespace tilewright::continuous {
namespace {

/// In units of the box's longest side: far above rounding errors, and far below any gap that is
/// meant.
constexpr double same_place = 1e-10;
/// In units of the spacing. Edges that passed nearer than this would touch once they are rounded.
constexpr double too_near = 1e-4;

struct Crossing {
  double along;
  Cut cut;
};

class Arranger {
 public:
  Arranger(const Catalogue& catalogue, const FittedExample& fitted, const Cuts& cuts)
      : catalogue_(catalogue), fitted_(fitted), cuts_(cuts) {}

  /// Walks the lines that run along an odd ray.
  void walk_all(Index ray, const std::function<void(std::size_t)>& tell) {
    const std::vector<Star::Flank>& flanks = catalogue_.star.rays[ray].flanks;
    for (const Index end : {0, 1}) {
      closing_[end] = tiles_where([&](const Neighbourhood& tile) {
        return std::ranges::max(catalogue_.star.socket(tile.labels, ray - 1 + end)) == outside;
      });
    }
    // The star was made before the normals' last small turn.
    way_ = glm::normalize(cross(cuts_.normals[flanks[0].family], cuts_.normals[flanks[1].family]));
    if (glm::dot(way_, catalogue_.star.rays[ray].way) < 0) way_ = -way_;
    ray_ = ray;
    for (std::size_t second = 0; second < flanks.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        walk_pairs(flanks[first].family, flanks[second].family, tell);
      }
    }
  }

  Arrangement take() && {
    std::vector<std::size_t>& first = result_.first_link;
    first.assign(result_.points.size() + 1, 0);
    for (const Edge& edge : edges_) {
      ++first[edge.from];
      ++first[edge.to];
    }
    std::partial_sum(first.begin(), first.end(), first.begin());
    result_.all_links.resize(first.back());
    for (const Edge& edge : edges_) {
      result_.all_links[--first[edge.from]] = {edge.to, edge.relation};
      result_.all_links[--first[edge.to]] = {edge.from, edge.relation ^ 1};
    }
    return std::move(result_);
  }

 private:
  template <typename Test>
  [[nodiscard]] Bitset tiles_where(Test test) const {
    const std::vector<Neighbourhood>& tiles = catalogue_.tiles;
    return Bitset::where(tiles.size(), [&](std::size_t tile) { return test(tiles[tile]); });
  }

  [[nodiscard]] std::span<const Cut> cuts_between(Index family, double low, double high) const {
    const std::vector<Cut>& list = cuts_.of_family[family];
    const auto first = std::ranges::lower_bound(list, low, {}, &Cut::offset);
    return {first,
            std::find_if(first, list.end(), [&](const Cut& cut) { return cut.offset > high; })};
  }

  void walk_pairs(Index first, Index second, const std::function<void(std::size_t)>& tell) {
    const Vec a = cuts_.normals[first];
    const Vec b = cuts_.normals[second];
    const double volume = determinant(a, b, way_);
    const std::vector<Cut>& others = cuts_.of_family[second];
    for (const Cut& one : cuts_.of_family[first]) {
      for (const Cut& other : others) {
        checkpoint();
        const Vec start = (one.offset * cross(b, way_) + other.offset * cross(way_, a)) / volume;
        const auto [from, to] = clipped(start);
        if (from > to || !find_holders(start)) continue;
        // A line in three or more cuts is walked for the first two.
        if (holders_[0].number == one.number && holders_[1].number >= others.front().number) {
          walk(start, from, to);
        }
      }
      tell(result_.points.size());
    }
  }

  /// The part of a line that is in the box.
  [[nodiscard]] std::pair<double, double> clipped(Vec start) const {
    const double margin = 100 * slack_;
    std::pair part(-endless, endless);
    for (int axis = 0; axis < 3; ++axis) {
      const double low = -margin - start[axis];
      const double high = cuts_.size[axis] + margin - start[axis];
      if (std::abs(way_[axis]) > no_volume) {
        part.first = std::max(part.first, std::min(low / way_[axis], high / way_[axis]));
        part.second = std::min(part.second, std::max(low / way_[axis], high / way_[axis]));
      } else if (low > 0 || high < 0) {
        return {1, 0};
      }
    }
    return part;
  }

  bool find_holders(Vec start) {
    holders_.clear();
    for (const Star::Flank& flank : catalogue_.star.rays[ray_].flanks) {
      const double offset = glm::dot(cuts_.normals[flank.family], start);
      std::ranges::copy(cuts_between(flank.family, offset - slack_, offset + slack_),
                        std::back_inserter(holders_));
    }
    return holders_.size() >= 2;
  }

  void walk(Vec start, double from, double to) {
    crossings_.clear();
    for (Index family = 0; family < cuts_.normals.size(); ++family) {
      const double rate = glm::dot(cuts_.normals[family], way_);
      if (std::abs(rate) < no_volume) continue;
      const double base = glm::dot(cuts_.normals[family], start);
      const auto [low, high] = std::minmax({from * rate, to * rate});
      for (const Cut& cut : cuts_between(family, base + low, base + high)) {
        crossings_.push_back({(cut.offset - base) / rate, cut});
      }
    }
    std::ranges::sort(crossings_, {}, &Crossing::along);
    Index last = nowhere;
    for (std::size_t next = 0; next < crossings_.size();) {
      const double along = crossings_[next].along;
      through_ = holders_;
      for (; next < crossings_.size() && crossings_[next].along <= along + slack_; ++next) {
        through_.push_back(crossings_[next].cut);
      }
      const Index vertex = vertex_at(start + along * way_);
      if (last == nowhere) {
        narrow(vertex, closing_[0]);
      } else {
        link(last, vertex);
      }
      last = vertex;
    }
    if (last != nowhere) narrow(last, closing_[1]);
  }

  void link(Index from, Index to) {
    edges_.push_back({from, to, ray_});
    if (distance(result_.points[from], result_.points[to]) < too_near * fitted_.spacing) {
      narrow(from, edgeless_);
      narrow(to, edgeless_);
    }
  }

  /// A vertex is known by its first three cuts that do not share a line.
  Index vertex_at(Vec at) {
    std::ranges::sort(through_, {}, &Cut::number);
    const auto normal = [&](const Cut& cut) { return fitted_.frame.normal(cut.series); };
    const auto third = std::find_if(through_.begin() + 2, through_.end() - 1, [&](const auto& cut) {
      return std::abs(determinant(normal(through_[0]), normal(through_[1]), normal(cut))) > 1e-10;
    });
    const std::uint64_t key = std::uint64_t{through_[0].number} << 42 |
                              std::uint64_t{through_[1].number} << 21 | third->number;
    const auto [known, is_new] = vertex_of_.try_emplace(key, result_.points.size());
    if (is_new) {
      result_.points.push_back(glm::clamp(at, Vec(0), cuts_.size));
      result_.kinds.push_back(kind_of_cuts());
    }
    return known->second;
  }

  Index kind_of_cuts() {
    series_.clear();
    for (const Cut& cut : through_) series_.push_back(cut.series);
    const auto [known, is_new] = kind_of_series_.try_emplace(series_);
    if (!is_new) return known->second;
    const auto passes = [&](Index plane) {
      return std::ranges::count(series_, fitted_.series[plane]) != 0;
    };
    const auto all_pass = [&](const auto& planes) { return std::ranges::all_of(planes, passes); };
    return known->second = kind_of(tiles_where([&](const Neighbourhood& tile) {
             return std::ranges::any_of(tile.supports, all_pass);
           }));
  }

  Index kind_of(const Bitset& tiles) {
    const auto [known, is_new] = kind_of_tiles_.try_emplace(tiles, result_.allowed.size());
    if (is_new) result_.allowed.push_back(tiles);
    return known->second;
  }

  void narrow(Index vertex, const Bitset& to) {
    Index& kind = result_.kinds[vertex];
    if (is_subset(result_.allowed[kind], to)) return;
    Bitset tiles = result_.allowed[kind];
    kind = kind_of(tiles &= to);
  }

  const Catalogue& catalogue_;
  const FittedExample& fitted_;
  const Cuts& cuts_;
  double slack_ = same_place * largest_part(cuts_.size);
  Bitset edgeless_ = tiles_where([](const auto& tile) { return tile.feature < Feature::edge; });

  Index ray_ = 0;
  Vec way_{0};
  std::array<Bitset, 2> closing_;  ///< the tiles that may start and end a line
  std::vector<Cut> holders_;
  std::vector<Crossing> crossings_;
  std::vector<Cut> through_;
  std::vector<Index> series_;

  Arrangement result_;
  std::vector<Edge> edges_;
  std::unordered_map<std::uint64_t, Index> vertex_of_;
  std::map<std::vector<Index>, Index> kind_of_series_;
  std::map<Bitset, Index> kind_of_tiles_;
};

}  // namespace

Arrangement arrange(const Catalogue& catalogue, const FittedExample& fitted, const Cuts& cuts,
                    const std::function<void(std::size_t)>& tell) {
  Arranger arranger(catalogue, fitted, cuts);
  for (Index ray = 1; ray < catalogue.star.rays.size(); ray += 2) {
    arranger.walk_all(ray, tell);
  }
  return std::move(arranger).take();
}

}  // namespace tilewright::continuous

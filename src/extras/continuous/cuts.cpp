#include "continuous/cuts.hpp"

#include <cmath>

#include "base/checkpoint.hpp"

namespace tilewright::continuous {
namespace {

/// The planes of all scattered copies together, which keeps their crossings to some 100,000.
constexpr std::size_t scattered_planes_2d = 600;
constexpr std::size_t scattered_planes_3d = 130;
constexpr int tries_for_a_site = 30;

/// The least and the greatest offset of a plane that touches the box.
std::pair<double, double> span_of(Vec normal, Vec size) {
  return {glm::dot(glm::min(normal, 0.0), size), glm::dot(glm::max(normal, 0.0), size)};
}

bool is_single(const Example& example, Index plane) {
  return plane == example.ground || plane == example.sheet;
}

std::vector<Site> scatter(const Example& example, const Pattern& pattern, Vec size,
                          Random& random) {
  const std::size_t planes = example.surface.dims == 2 ? scattered_planes_2d : scattered_planes_3d;
  const std::size_t wanted = std::max<std::size_t>(planes / pattern.series.size(), 2);
  std::vector<Site> sites;
  std::vector<Bounds> taken;
  for (std::size_t turn = 0; turn < wanted * tries_for_a_site && sites.size() < wanted; ++turn) {
    checkpoint();
    Site site{.scale = 0.5 + 1.2 * random_share(random)};
    const Vec room = size - pattern.size * site.scale;
    for (int axis = 0; axis < example.surface.dims; ++axis) {
      const bool stands = example.ground != nowhere && axis == example.surface.dims - 1;
      site.origin[axis] = stands ? 0 : room[axis] * random_share(random);
    }
    const Bounds bounds{site.origin, site.origin + pattern.size * site.scale};
    if (largest(-room) > no_volume ||
        std::ranges::any_of(taken, [&](const Bounds& other) { return other.meets(bounds); })) {
      continue;
    }
    taken.push_back(bounds);
    sites.push_back(site);
  }
  return sites;
}

void add_series(Cuts& cuts, const Example& example, const Pattern& pattern, Index first) {
  const auto& [family, offset] = pattern.frame.planes[first];
  std::vector<Cut>& list = cuts.of_family[family];
  if (is_single(example, first)) {
    list.push_back({0, first});
    return;
  }
  for (const Site& site : cuts.sites) {
    list.push_back({glm::dot(cuts.normals[family], site.origin) + offset * site.scale, first});
  }
  if (pattern.periods.empty()) return;
  const double period = pattern.periods[family];
  const auto [low, high] = span_of(cuts.normals[family], cuts.size);
  const bool level =
      example.ground != nowhere && pattern.frame.planes[example.ground].family == family;
  const auto last = static_cast<std::int64_t>(std::floor((high - offset) / period + no_volume));
  for (auto step = static_cast<std::int64_t>(std::ceil((low - offset) / period - no_volume));
       step <= last; ++step) {
    const double at = offset + static_cast<double>(step) * period;
    if (!level || std::abs(at) > no_volume) list.push_back({at, first});
  }
}

}  // namespace

std::optional<double> Cuts::nearest(const Plane& plane, Index series) const {
  const std::vector<Cut>& list = of_family[plane.family];
  const auto middle = std::ranges::lower_bound(list, plane.offset, {}, &Cut::offset);
  const auto above = std::ranges::find(middle, list.end(), series, &Cut::series);
  const auto below =
      std::ranges::find(std::reverse_iterator(middle), list.rend(), series, &Cut::series);
  if (below == list.rend())
    return above == list.end() ? std::nullopt : std::optional(above->offset);
  const bool up =
      above != list.end() && above->offset - plane.offset < plane.offset - below->offset;
  return up ? above->offset : below->offset;
}

double crossings(const Example& example, const Pattern& pattern, Vec size) {
  if (pattern.periods.empty()) return 0;
  // A flat or thin box still has a layer of vertices.
  size = glm::max(size, pattern.spacing);
  const std::vector<Vec>& normals = pattern.frame.normals;
  std::vector<Vec> densities(normals.size(), Vec(0));
  for (Index plane = 0; plane < pattern.series.size(); ++plane) {
    if (pattern.series[plane] != plane) continue;
    const Index family = pattern.frame.planes[plane].family;
    const auto [low, high] = span_of(normals[family], size);
    densities[family] +=
        normals[family] / (is_single(example, plane) ? high - low : pattern.periods[family]);
  }
  double sum = 0;
  for (std::size_t c = 0; c < densities.size(); ++c) {
    for (std::size_t b = 0; b < c; ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        sum += std::abs(determinant(densities[a], densities[b], densities[c]));
      }
    }
  }
  return sum * size.x * size.y * size.z;
}

Cuts cuts_of(const Example& example, const Pattern& pattern, Vec size, Random& random) {
  Cuts cuts{.size = size, .normals = pattern.frame.normals};
  cuts.of_family.resize(cuts.normals.size());
  if (pattern.periods.empty()) cuts.sites = scatter(example, pattern, size, random);
  for (Index plane = 0; plane < pattern.series.size(); ++plane) {
    checkpoint();
    if (pattern.series[plane] == plane) add_series(cuts, example, pattern, plane);
  }
  for (std::vector<Cut>& list : cuts.of_family) std::ranges::stable_sort(list, {}, &Cut::offset);
  return cuts;
}

}  // namespace tilewright::continuous

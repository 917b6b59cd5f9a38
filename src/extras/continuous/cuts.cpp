#include "base/checkpoint.hpp"
#include "continuous/stages.hpp"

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

std::vector<Site> scatter(const Example& example, const FittedExample& fitted, Vec size,
                          Random& random) {
  const std::size_t planes = example.surface.dims == 2 ? scattered_planes_2d : scattered_planes_3d;
  const std::size_t wanted = std::max<std::size_t>(planes / fitted.series.size(), 2);
  std::vector<Site> sites;
  std::vector<Bounds> taken;
  for (std::size_t turn = 0; turn < wanted * tries_for_a_site && sites.size() < wanted; ++turn) {
    checkpoint();
    Site site{.scale = 0.5 + 1.2 * random_share(random)};
    const Vec room = size - fitted.size * site.scale;
    for (int axis = 0; axis < example.surface.dims; ++axis) {
      const bool supports = example.ground != nowhere && axis == example.surface.dims - 1;
      site.origin[axis] = supports ? 0 : room[axis] * random_share(random);
    }
    const Bounds bounds{site.origin, site.origin + fitted.size * site.scale};
    if (largest_part(-room) > no_volume ||
        std::ranges::any_of(taken, [&](const Bounds& other) { return other.meets(bounds); })) {
      continue;
    }
    taken.push_back(bounds);
    sites.push_back(site);
  }
  return sites;
}

void add_series(Cuts& cuts, const Example& example, const FittedExample& fitted, Index first) {
  const auto& [family, offset] = fitted.frame.planes[first];
  std::vector<Cut>& list = cuts.of_family[family];
  if (!example.repeats(first)) {
    list.push_back({0, first});
    return;
  }
  for (const Site& site : cuts.sites) {
    list.push_back({glm::dot(cuts.normals[family], site.origin) + offset * site.scale, first});
  }
  if (fitted.periods.empty()) return;
  const double period = fitted.periods[family];
  const auto [low, high] = span_of(cuts.normals[family], cuts.size);
  const bool level = example.ground != nowhere && fitted.frame.family(example.ground) == family;
  const auto last = static_cast<std::int64_t>(std::floor((high - offset) / period + no_volume));
  for (auto step = static_cast<std::int64_t>(std::ceil((low - offset) / period - no_volume));
       step <= last; ++step) {
    const double at = offset + static_cast<double>(step) * period;
    if (!level || std::abs(at) > no_volume) list.push_back({at, first});
  }
}

}  // namespace

double crossings(const Example& example, const FittedExample& fitted, Vec size) {
  if (fitted.periods.empty()) return 0;
  // A flat or thin box still has a layer of vertices.
  size = glm::max(size, fitted.spacing);
  const std::vector<Vec>& normals = fitted.frame.normals;
  std::vector<Vec> densities(normals.size(), Vec(0));
  for (Index plane = 0; plane < fitted.series.size(); ++plane) {
    if (fitted.series[plane] != plane) continue;
    const Index family = fitted.frame.family(plane);
    const auto [low, high] = span_of(normals[family], size);
    densities[family] +=
        normals[family] / (example.repeats(plane) ? fitted.periods[family] : high - low);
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

Cuts cuts_of(const Example& example, const FittedExample& fitted, Vec size, Random& random) {
  Cuts cuts{.size = size, .normals = fitted.frame.normals};
  cuts.of_family.resize(cuts.normals.size());
  if (fitted.periods.empty()) cuts.sites = scatter(example, fitted, size, random);
  for (Index plane = 0; plane < fitted.series.size(); ++plane) {
    checkpoint();
    if (fitted.series[plane] == plane) add_series(cuts, example, fitted, plane);
  }
  for (Index count = 0; std::vector<Cut> & list : cuts.of_family) {
    std::ranges::stable_sort(list, {}, &Cut::offset);
    for (Cut& cut : list) cut.number = count++;
  }
  return cuts;
}

}  // namespace tilewright::continuous

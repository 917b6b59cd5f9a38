#include "continuous/star.hpp"

namespace tilewright::continuous {
namespace {

/// Grows with the angle from `start` round the normal, from 0 to 4.
double pseudo_angle(Vec normal, Vec start, Vec way) {
  const double along = glm::dot(start, way);
  return determinant(normal, start, way) > -no_volume / 2 ? 1 - along : 3 + along;
}

void add_sectors(Star& star, std::span<const Vec> normals, Index family) {
  std::vector<Index> round;
  for (Index ray = 0; ray < star.rays.size(); ++ray) {
    if (std::abs(dot(star.rays[ray].way, normals[family])) < no_volume) round.push_back(ray);
  }
  if (round.empty()) return;
  const Vec start = star.rays[round.front()].way;
  std::ranges::sort(round, {}, [&](Index ray) {
    return std::pair(pseudo_angle(normals[family], start, star.rays[ray].way), ray);
  });
  const auto first = static_cast<Index>(star.sectors.size());
  const auto count = static_cast<Index>(round.size());
  for (Index i = 0; i < count; ++i) {
    Star::Ray& ray = star.rays[round[i]];
    ray.flanks.push_back({family, first + i, first + (i + count - 1) % count});
    const Vec middle = glm::normalize(ray.way + star.rays[round[(i + 1) % count]].way);
    double room = 1;
    for (Index other = 0; other < normals.size(); ++other) {
      if (other != family) room = std::min(room, std::abs(glm::dot(normals[other], middle)));
    }
    star.sectors.push_back({family, round[i], middle, room});
  }
}

}  // namespace

Star::Star(std::span<const Vec> normals) {
  for (std::size_t first = 0; first < normals.size(); ++first) {
    for (std::size_t second = first + 1; second < normals.size(); ++second) {
      const Vec way = glm::normalize(glm::cross(normals[first], normals[second]));
      if (std::ranges::none_of(
              rays, [&](const Ray& ray) { return length(cross(ray.way, way)) < no_volume; })) {
        rays.push_back({-way});
        rays.push_back({way});
      }
    }
  }
  for (Index family = 0; family < normals.size(); ++family) add_sectors(*this, normals, family);
}

bool Star::holds(Index ray, Index family) const {
  return std::ranges::count(rays[ray].flanks, family, &Flank::family) != 0;
}

bool Star::is_crease(const Labels& labels, Index ray) const {
  return std::ranges::any_of(rays[ray].flanks, [&](const Flank& flank) {
    const auto [low, high] = std::minmax(labels[flank.left], labels[flank.right]);
    return low != high && is_face(high);
  });
}

Labels Star::socket(const Labels& labels, Index ray) const {
  Labels round;
  for (const Flank& flank : rays[ray].flanks) {
    // One end's left is the other's right.
    round.push_back(labels[ray % 2 == 0 ? flank.left : flank.right]);
    round.push_back(labels[ray % 2 == 0 ? flank.right : flank.left]);
  }
  return round;
}

}  // namespace tilewright::continuous

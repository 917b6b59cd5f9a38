#include "content/steering.hpp"

#include <algorithm>

namespace tilewright {

bool binds_whole_map(const ConstraintEntry& entry) {
  return !std::holds_alternative<Pin>(entry.rule) && !std::holds_alternative<Border>(entry.rule);
}

bool depends_on_seed(const Scope& scope) {
  return std::ranges::any_of(scope.bands, [](const Band& band) {
    const auto* noise = std::get_if<Noise>(&band.measure);
    return noise != nullptr && !noise->seed;
  });
}

bool depends_on_seed(const Steering& steering) {
  const auto varies = [](const Region& region) { return depends_on_seed(region.scope); };
  return (steering.coarse && steering.coarse->content) ||
         std::ranges::any_of(steering.regions, varies);
}

}  // namespace tilewright

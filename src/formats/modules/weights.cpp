#include "formats/modules/weights.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

namespace tilewright {
namespace {

/// What a module does with whatever runs through its sides, such as a road or a wall.
enum class Role : std::uint8_t { space, plain, straight, bend, fork, crossing, end, ledge };

/// By role. The modules of one role share its weight.
using RoleWeights = std::array<double, 8>;

// These were tuned on kits of roads and of walls. A road on hexagons has fewer
// chances to begin, and in layers solid blocks spread so fast that they would leave no space.
constexpr RoleWeights on_squares{1, 24, 3, 0.6, 0.35, 0.15, 0.2, 0.001};
constexpr RoleWeights on_hexagons{1, 12, 5, 3, 1, 0.25, 0.3, 0.001};
constexpr RoleWeights in_layers{7, 3, 8, 3, 2, 1, 1, 2};

Role role_by_features(const std::vector<bool>& features) {
  const std::size_t sides = features.size();
  const std::size_t first = std::ranges::find(features, true) - features.begin();
  switch (std::ranges::count(features, true)) {
    case 0:
      return Role::plain;
    case 1:
      return Role::end;
    case 2:
      return sides % 2 == 0 && features[(first + sides / 2) % sides] ? Role::straight : Role::bend;
    case 3:
      return Role::fork;
    default:
      return Role::crossing;
  }
}

/// A ledge has level ground at a height where no plain module has, as the top of a ramp may. Only
/// more ledges can follow it, and they would take over the map.
std::vector<Role> roles_of(std::span<const TileEntry> tiles, std::span<const FigureSockets> kit,
                           bool layers) {
  std::vector<Role> roles;
  std::set<Socket> grounds;
  for (const FigureSockets& module : kit) {
    const bool is_space = tiles[roles.size()].figure->pieces.empty();
    roles.push_back(is_space ? Role::space : role_by_features(module.features));
    if (roles.back() <= Role::plain && module.levels.size() == 1)
      grounds.insert(*module.levels.begin());
  }
  for (std::size_t i = 0; i < kit.size() && !layers && !grounds.empty(); ++i) {
    if (!std::ranges::includes(grounds, kit[i].levels)) roles[i] = Role::ledge;
  }
  return roles;
}

}  // namespace

void weigh_modules(std::span<TileEntry> tiles, std::span<const FigureSockets> kit, bool layers) {
  const RoleWeights& flat = kit.front().features.size() == 6 ? on_hexagons : on_squares;
  const RoleWeights& weights = layers ? in_layers : flat;
  const std::vector<Role> roles = roles_of(tiles, kit, layers);
  std::map<Role, int> players;
  for (std::size_t i = 0; i < kit.size(); ++i) {
    if (tiles[i].weight != 0) ++players[roles[i]];
  }
  for (std::size_t i = 0; i < kit.size(); ++i) {
    const Role role = roles[i];
    if (!tiles[i].weight) tiles[i].weight = weights[static_cast<std::size_t>(role)] / players[role];
  }
}

}  // namespace tilewright

// A hierarchy (Alaka and Bidarra, 2023): a map of groups, which is filled in with their tiles.
#include <map>

#include "model/steering/paintings.hpp"
#include "model/steering/restrictions.hpp"

namespace tilewright {
namespace {

/// A territory is all the positions under the names that stand for one set of values.
struct Territories {
  std::vector<Bitset> values;
  /// For each position.
  std::vector<std::uint32_t> owner;
};

/// A territory's bid for a position of another that lies within its margin. The lowest lag wins the
/// position, if it is below 0.
struct Claim {
  Cell at = 0;
  std::int64_t lag = 0;
  std::uint32_t territory = 0;

  auto operator<=>(const Claim&) const = default;
};

/// `over` is the cell of the map over each position. Cells that say nothing allow everything.
Territories territories_of(const Map& map, std::vector<std::uint32_t> over,
                           std::vector<std::optional<Bitset>> meanings, std::size_t values) {
  Territories territories{.owner = std::move(over)};
  std::map<Bitset, std::uint32_t> with_values;
  std::vector<std::uint32_t> number_of;
  meanings.emplace_back();
  for (const std::optional<Bitset>& meaning : meanings) {
    const auto [entry, is_new] =
        with_values.try_emplace(meaning.value_or(Bitset::full(values)), with_values.size());
    if (is_new) territories.values.push_back(entry->first);
    number_of.push_back(entry->second);
  }
  for (std::uint32_t& owner : territories.owner) {
    const std::int32_t name = map.cells[owner];
    owner = name < 0 ? number_of.back() : number_of[name];
  }
  return territories;
}

/// In order. Each territory has a field of noise, and advances on its neighbours where that is
/// above theirs. Left to chance, a margin is a speckle with the coarse cells' straight edges.
std::vector<Claim> claims_of(const Territories& territories, const Grid& grid,
                             const Locator& locator, int margin) {
  // A frontier winds over about three margins, as far as an int can hold that.
  const int scale = 3 * std::clamp(margin, 1, 1 << 20);
  std::vector<NoiseField> fields;
  while (fields.size() < territories.values.size()) {
    fields.push_back(locator.field({.scale = scale, .seed = fields.size()}));
  }
  const std::vector<std::uint32_t>& owner = territories.owner;
  std::vector<std::vector<Cell>> fronts(fields.size());
  for (Cell at = 0; at < owner.size(); ++at) fronts[owner[at]].push_back(at);

  const Topology::Stencils stencils = topology_of(grid).stencils();
  std::vector<std::uint32_t> seen_by = owner;
  std::vector<Claim> claims;
  for (std::uint32_t number = 0; number < fields.size(); ++number) {
    std::vector<Cell>& front = fronts[number];
    for (int steps = 1; steps <= margin && !front.empty(); ++steps) {
      for (const Cell from : std::exchange(front, {})) {
        for_each_neighbour(stencils, from, [&](Cell at, std::uint32_t) {
          if (owner[at] == number || std::exchange(seen_by[at], number) == number) return;
          front.push_back(at);
          const std::int64_t lead =
              locator.level(fields[number], at) - locator.level(fields[owner[at]], at);
          claims.push_back({at, (2 * steps - 1) * Noise::levels - 2 * lead * margin, number});
        });
      }
    }
  }
  std::ranges::sort(claims);
  return claims;
}

/// Where its own tiles do not fit, a transition leads back to them, and another group's would not.
std::vector<double> favouring(const Bitset& own, const Bitset& between, std::size_t values) {
  constexpr double rarely = 1e-3;
  constexpr double last_resort = 1e-6;
  std::vector<double> factors(values, last_resort);
  for_each_member(between, [&](std::size_t value) { factors[value] = rarely; });
  for_each_member(own, [&](std::size_t value) { factors[value] = 1; });
  return factors;
}

Bitset transition_values(const Steering& steering, const Model& model,
                         std::span<const std::optional<Bitset>> meanings) {
  if (steering.coarse->between) return model.names.select(*steering.coarse->between);
  Bitset values = Bitset::full(model.values.size());
  for (const TileGroup& group : steering.groups) values -= model.names.select(group.members);
  for (const auto& entry : steering.coarse->painting.legend)
    values -= model.names.select(entry.second);
  for (const std::optional<Bitset>& named : meanings) {
    if (named) values -= *named;
  }
  return values;
}

}  // namespace

std::vector<Restriction> coarse_restrictions(const Content& content, const Model& model,
                                             const Map& map, const Locator& locator,
                                             std::vector<Reweighting>& reweightings) {
  const CoarseMap& coarse = *content.steering.coarse;
  const std::size_t values = model.values.size();
  const std::vector<std::optional<Bitset>> meanings = painted_values(coarse.painting, map, model);
  const Territories territories =
      territories_of(map, locator.overlay(map.shape, coarse.painting.place), meanings, values);
  const std::vector<Claim> claims =
      claims_of(territories, content.grid, locator, locator.margin(coarse, map.shape));
  const Bitset between = transition_values(content.steering, model, meanings);

  // A position that is claimed may hold the values of all who claim it, and favours the winner's.
  std::vector<CellRuns> unclaimed(territories.values.size());
  std::vector<CellRuns> won(territories.values.size());
  std::map<Bitset, CellRuns> mixed;
  Bitset allowed;
  auto claim = claims.begin();
  for (Cell at = 0; at < territories.owner.size(); ++at) {
    const std::uint32_t owner = territories.owner[at];
    if (claim == claims.end() || claim->at != at) {
      append_position(unclaimed[owner], at);
      continue;
    }
    append_position(won[claim->lag < 0 ? claim->territory : owner], at);
    allowed = between;
    allowed |= territories.values[owner];
    for (; claim != claims.end() && claim->at == at; ++claim)
      allowed |= territories.values[claim->territory];
    append_position(mixed[allowed], at);
  }

  std::vector<Restriction> restrictions;
  for (auto& [mixture, positions] : mixed) restrictions.push_back({std::move(positions), mixture});
  for (std::size_t number = 0; number < won.size(); ++number) {
    const Bitset& own = territories.values[number];
    restrictions.push_back({std::move(unclaimed[number]), own});
    reweightings.push_back({std::move(won[number]), favouring(own, between, values)});
  }
  return restrictions;
}

}  // namespace tilewright

#include "model/coarse_map.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "model/paintings.hpp"
#include "model/space.hpp"

namespace tilewright {
namespace {

/// For each position, a set of values that grows. Each distinct set is kept once.
class GrowingSets {
 public:
  GrowingSets(std::size_t positions, std::size_t values)
      : sets_{{Bitset(values), {}}}, number_of_(positions) {}

  void add(std::span<const Cell> positions, const Bitset& values) {
    std::map<std::uint32_t, std::uint32_t> becomes;
    for (const Cell at : positions) {
      const auto [entry, is_new] = becomes.try_emplace(number_of_[at], sets_.size());
      if (is_new) sets_.push_back({Bitset(sets_[entry->first].allowed) |= values, {}});
      number_of_[at] = entry->second;
    }
  }

  std::vector<Restriction> restrictions() && {
    for (std::size_t at = 0; at < number_of_.size(); ++at) {
      append_position(sets_[number_of_[at]].positions, at);
    }
    std::vector<Restriction> used;
    for (Set& set : sets_) {
      if (!set.positions.empty())
        used.push_back({std::move(set.positions), std::move(set.allowed)});
    }
    return used;
  }

 private:
  struct Set {
    Bitset allowed;
    Stretches positions;
  };

  std::vector<Set> sets_;
  std::vector<std::uint32_t> number_of_;
};

/// The positions under the names that stand for one set of values.
struct Territory {
  Bitset values;
  std::vector<Cell> own;
  /// The other positions within the margin, and how many steps away each is.
  std::vector<Cell> fringe;
  std::vector<int> steps;
};

/// Cells that say nothing allow everything.
std::vector<Territory> territories_of(const Map& map, std::span<const std::uint32_t> over,
                                      std::vector<std::optional<Bitset>> meanings, const Grid& grid,
                                      std::size_t values) {
  std::vector<Territory> territories;
  std::map<Bitset, std::size_t> with_values;
  std::vector<std::size_t> number_of;
  meanings.emplace_back();
  for (const std::optional<Bitset>& meaning : meanings) {
    const auto [entry, is_new] =
        with_values.try_emplace(meaning.value_or(Bitset::full(values)), territories.size());
    if (is_new) territories.push_back({entry->first});
    number_of.push_back(entry->second);
  }
  for (Cell at = 0; at < over.size(); ++at) {
    if (!grid.absent.empty() && grid.absent[at]) continue;
    const std::int32_t name = map.cells[over[at]];
    territories[name < 0 ? number_of.back() : number_of[name]].own.push_back(at);
  }
  return territories;
}

void find_fringes(std::vector<Territory>& territories, const Grid& grid, int margin) {
  const Topology::Stencils stencils = topology_of(grid).stencils();
  std::vector<std::uint32_t> seen_by(grid.shape.cells());
  std::uint32_t mark = 0;
  for (Territory& territory : territories) {
    ++mark;
    std::vector<Cell> front = territory.own;
    for (const Cell at : front) seen_by[at] = mark;
    for (int steps = 1; steps <= margin && !front.empty(); ++steps) {
      for (const Cell at : std::exchange(front, {})) {
        for_each_neighbour(stencils, at, [&](Cell beside, std::uint32_t) {
          if (std::exchange(seen_by[beside], mark) != mark) front.push_back(beside);
        });
      }
      territory.fringe.insert(territory.fringe.end(), front.begin(), front.end());
      territory.steps.resize(territory.fringe.size(), steps);
    }
  }
}

/// Shares out the margins. Each territory has a field of noise, and advances on its neighbours
/// where that is above theirs. Left to chance, a margin is a speckle with the coarse cells'
/// straight edges.
std::vector<Stretches> winding_frontiers(const std::vector<Territory>& territories,
                                         const Survey& survey, int margin, std::size_t positions) {
  constexpr int widest = 1 << 20;
  std::vector<NoiseField> fields;
  std::vector<std::uint32_t> owner(positions);
  for (const Territory& territory : territories) {
    for (const Cell at : territory.own) owner[at] = static_cast<std::uint32_t>(fields.size());
    fields.push_back(
        survey.field({.scale = 3 * std::clamp(margin, 1, widest), .seed = fields.size()}));
  }

  struct Claim {
    Cell at = 0;
    std::int64_t lag = 0;
    std::uint32_t territory = 0;

    auto operator<=>(const Claim&) const = default;
  };
  std::vector<Claim> claims;
  for (std::uint32_t number = 0; number < territories.size(); ++number) {
    const Territory& territory = territories[number];
    for (std::size_t i = 0; i < territory.fringe.size(); ++i) {
      const Cell at = territory.fringe[i];
      const std::int64_t lead =
          survey.level(fields[number], at) - survey.level(fields[owner[at]], at);
      const std::int64_t lag = (2 * territory.steps[i] - 1) * Noise::levels - 2 * lead * margin;
      claims.push_back(lag < 0 ? Claim{at, lag, number} : Claim{at, 0, owner[at]});
    }
  }
  std::ranges::sort(claims);
  claims.erase(std::ranges::unique(claims, {}, &Claim::at).begin(), claims.end());

  std::vector<Stretches> won(territories.size());
  for (const Claim& claim : claims) append_position(won[claim.territory], claim.at);
  return won;
}

/// Where its own tiles do not fit, a transition leads back to them, and another group's would not.
std::vector<double> favouring(const Territory& territory, const Bitset& between,
                              std::size_t values) {
  std::vector<double> factors(values, 1e-6);
  for_each_member(between, [&](std::size_t value) { factors[value] = 1e-3; });
  for_each_member(territory.values, [&](std::size_t value) { factors[value] = 1; });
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

CoarsePlan plan_coarse_map(const Content& content, const Model& model, const Map& map,
                           const Survey& survey) {
  const CoarseMap& coarse = *content.steering.coarse;
  const std::size_t values = model.values.size();
  const std::vector<std::optional<Bitset>> meanings = painted_values(coarse.painting, map, model);
  const std::vector<std::uint32_t> over = survey.overlay(map.shape, coarse.painting.place);
  std::vector<Territory> territories = territories_of(map, over, meanings, content.grid, values);
  const int margin = survey.margin(coarse, map.shape);
  find_fringes(territories, content.grid, margin);

  const Bitset between = transition_values(content.steering, model, meanings);
  std::vector<Stretches> won = winding_frontiers(territories, survey, margin, over.size());
  GrowingSets sets(over.size(), values);
  CoarsePlan plan;
  for (std::size_t number = 0; number < territories.size(); ++number) {
    const Territory& territory = territories[number];
    sets.add(territory.own, territory.values);
    sets.add(territory.fringe, Bitset(territory.values) |= between);
    plan.reweightings.push_back({std::move(won[number]), favouring(territory, between, values)});
  }
  plan.restrictions = std::move(sets).restrictions();
  return plan;
}

}  // namespace tilewright

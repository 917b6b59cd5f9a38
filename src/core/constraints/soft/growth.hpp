// Steers a search toward a network that is connected, reaches all over the map, and is about as
// dense as the weights and the counts would have it. None of this rules anything out.
//
// The network grows outward from its frontier, since components that start apart must all be linked
// later. And before each choice a short search looks for a way round the cell. If it finds none,
// the tiles that might split the network are made unlikely.
#pragma once

#include <array>

#include "constraints/propagator.hpp"
#include "constraints/soft/linker.hpp"
#include "constraints/soft/weights.hpp"

namespace tilewright::constraints {

/// How many positions a network would take by the tiles' weights, once it is linked up.
inline std::size_t natural_size(const Bitset& values, const Output& output, const Rules& rules) {
  // The odds are taken against a weight that is large enough to keep their fractions. Past 4096 to
  // 1 they make no difference, and the product with the number of positions could overflow.
  constexpr Log other_weight = 24 * doubling;
  constexpr Log longest_odds = 12 * doubling;
  // Linking up takes a little more, and a mere handful of positions would look like a mistake.
  constexpr Fraction with_links{9, 8};
  constexpr std::size_t handful = 16;

  const Log odds = std::min(odds_of(values, output, rules), longest_odds);
  const std::uint64_t inside = power_of(other_weight + odds);
  return with_links.of(output.positions() * inside / (inside + power_of(other_weight))) + handful;
}

/// How much a start of the search, counted from 1, favours the network's tiles. Some samples wall
/// off most of their rooms, and the more open a map is, the fewer rooms there are to link.
inline Log openness_for(std::uint32_t start) {
  // Openness shows in the map, so it waits until the search has tried each order of cells.
  constexpr std::uint32_t plain_starts = 7;
  // Later starts go round this list, the mildest first. Its length is odd, so that each entry is
  // tried both with GrowthPlan::leads and without.
  constexpr std::array<Log, 5> rota{doubling / 4, 2 * doubling, 0, 4 * doubling, 0};
  return start <= plain_starts ? 0 : rota[(start - plain_starts - 1) % rota.size()];
}

/// What is decided once for each start of the search.
struct GrowthPlan {
  /// The network's natural size, moved to within what the counts allow.
  std::int64_t target = 0;
  /// What its density would come to over the whole map. That is more, if it is to stay in one part.
  std::int64_t spread_target = 0;
  /// It picks the cells, at its frontier. Hard tile sets need the solver's own order instead.
  bool leads = false;
  /// It keeps out of a small network that grows first, inside which it would be cut off.
  bool yields = false;
  Log openness = 0;
};

inline GrowthPlan plan_growth(const Network& network, const Wave& wave) {
  const Output& output = network.output();
  const Rules& rules = *wave.problem().rules;
  const CountBounds& counts = CountBounds::of(wave, output);
  const auto target_of = [&](const Bitset& values) {
    const std::size_t natural = natural_size(values, output, rules);
    return std::min(std::max(natural, counts.least(values)), counts.most(values));
  };
  const Bitset& own = network.members().values();
  const std::size_t natural = natural_size(own, output, rules);
  const std::size_t target = target_of(own);

  // Growing along sockets fills the map with them, however likely an empty cell is. That does no
  // harm where a count holds them back, or where they would fill most of it anyway.
  constexpr Fraction most_of_the_map{3, 4};
  const bool may_fill = natural > target || natural > most_of_the_map.of(output.positions());
  const auto grows_first = [&](const Bitset& other) {
    return !intersects(other, own) && target_of(other) < small_network_share.of(output.positions());
  };
  return {
      .target = static_cast<std::int64_t>(target),
      .spread_target = static_cast<std::int64_t>(counts.is_small_network(own) ? natural : target),
      .leads = is_its_turn(wave, network.whole_cells() || may_fill),
      .yields = std::ranges::any_of(counts.networks(), grows_first),
      .openness = openness_for(wave.starts())};
}

class Growth {
 public:
  /// The connectivity must outlive this.
  Growth(Connectivity& connectivity, const Wave& wave)
      : bounds_(connectivity.bounds()),
        components_(connectivity.possible()),
        plan_(plan_growth(network_, wave)),
        linker_(connectivity) {
    if (plan_.openness != 0)
      contributions_ = contributions(network_.members(), *wave.problem().rules);
  }

  [[nodiscard]] bool is_small() const { return plan_.target < small_network_share.of(positions_); }

  /// Whether the network must keep its ways out open. Far past its target, it may end instead.
  [[nodiscard]] bool should_spread() const {
    constexpr std::int64_t most_overshoot = 2;
    return bounds_.sure_count() < most_overshoot * plan_.target;
  }

  void hear_of_repair(std::span<const Cell> window) { linker_.hear_of_repair(window); }

  /// Hears which positions have changed in the bounds.
  void hear(Wave& wave, std::span<const Position> changed, Random& random) {
    linker_.hear(wave, changed, random);
    if (!plan_.leads) return;
    for (const Position at : changed) {
      frontier_.set(at, on_frontier(at));
      if (!bounds_.sure().contains(at)) continue;
      bounds_.possible().for_each_link(at, bounds_.sure().sides(at), [&](Position to, Sides) {
        if (!bounds_.sure().contains(to)) frontier_.insert(to);
      });
    }
  }

  std::optional<Lead> lead(Cell next, Random& random) {
    if (!std::exchange(started_, true)) {
      if (const auto seed = start(random)) return seed;
    }
    if (const auto lead = linker_.lead(random)) return lead;
    if (!is_away_from_frontier(next)) return std::nullopt;
    const auto at = frontier_.draw(random, [&](Position drawn) { return on_frontier(drawn); });
    if (!at) return std::nullopt;
    return Lead{.cell = network_.output().cell(*at)};
  }

  void weigh(Cell cell, std::span<Candidate> candidates) {
    // Splitting the network is less likely than anything that a count pushes against. Yielding to
    // another network counts for less, so that a count can still overrule it.
    constexpr Log splitting = -28 * doubling;
    constexpr Log yielding = -14 * doubling;
    if (plan_.openness != 0) {
      scale_weights(candidates, [&](Tile tile) {
        return plan_.openness * contributions_[tile] / full_contribution;
      });
    }
    network_.output().for_each_position({&cell, 1}, [&](Position at) {
      if (bounds_.undecided(at) == 0) return;
      const std::uint32_t offset = network_.output().site(at).offset;
      if (plan_.yields && !started_) {
        scale_weights(candidates, [&](Tile tile) {
          return network_.sides_of(tile, offset) == 0 ? 0 : yielding;
        });
      }
      if (bounds_.sure_count() == 0) return;
      find_needs(at);
      if (needs_.size() <= 1) return;
      scale_weights(candidates, [&](Tile tile) {
        const Sides sides = network_.sides_of(tile, offset);
        const auto met = [&](Sides need) { return (need & sides) != 0; };
        return std::ranges::all_of(needs_, met) ? 0 : splitting;
      });
    });
  }

 private:
  /// Whether the sure network may go on here.
  [[nodiscard]] bool on_frontier(Position at) const {
    const Sides undecided = bounds_.undecided(at);
    bool found = bounds_.sure().sides(at) > in_network && undecided != 0;
    bounds_.sure().for_each_link(at, undecided, [&](Position, Sides) { found = true; });
    return found;
  }

  /// Along sockets the solver's order would run in streaks, so every cell counts as away.
  [[nodiscard]] bool is_away_from_frontier(Cell cell) const {
    // A pattern may still reach the network from a position that is out of it.
    const bool tiled = network_.output().window == 1;
    bool away = !network_.whole_cells();
    network_.output().for_each_position({&cell, 1}, [&](Position at) {
      if (bounds_.sure().contains(at)) return;
      away |= bounds_.possible().contains(at) ? !on_frontier(at) : tiled;
    });
    return away;
  }

  /// A network needs a first position while the map is still open. If it has several already and
  /// must be sparse, it cannot wait for them to meet by chance.
  std::optional<Lead> start(Random& random) {
    constexpr Fraction sparse{2, 5};
    if (!plan_.leads || bounds_.undecided_count() == 0) return std::nullopt;
    if (bounds_.sure_count() > 0) {
      // The shortest ways between the ends on a block's rim would draw a frame round it.
      if (plan_.target < sparse.of(positions_) && !network_.output().is_block) linker_.link_all();
      return std::nullopt;
    }
    const auto size = [&](Components::Label label) { return components_[label].size; };
    const auto largest = std::ranges::max(components_.unmarked().members(), {}, size);
    return network_.members().lead_to(draw_from(components_.positions(largest), random));
  }

  /// The visits that a search round a cell may take. A longer one finds larger pockets that may be
  /// left empty, and so thins a network that is ahead of its target.
  [[nodiscard]] std::size_t search_budget() const {
    // From the 5 by 5 square round the cell up to about 20 by 20, so that a choice stays cheap.
    constexpr std::int64_t shortest = 24;
    constexpr std::int64_t longest = 400;
    constexpr Fraction visits_per_excess{1, 2};
    const std::int64_t decided = positions_ - bounds_.undecided_count();
    const std::int64_t excess = bounds_.sure_count() - plan_.spread_target * decided / positions_;
    return std::clamp(shortest + visits_per_excess.of(excess), shortest, longest);
  }

  /// For each part that a short search finds round a position, the sides that lead to it. A pocket
  /// with nothing sure in it is left out, and so is all else once the network may end.
  void find_needs(Position at) {
    seeds_.clear();
    sides_.clear();
    needs_.clear();
    const Subgraph& graph = bounds_.possible();
    graph.for_each_link(at, graph.sides(at), [&](Position to, Sides side) {
      if (to == at) return;
      seeds_.push_back(to);
      sides_.push_back(side);
    });
    if (seeds_.size() <= 1) return;
    const InterleavedSearch& search = components_.search_without(at, seeds_, search_budget());
    if (search.groups() == 1) return;

    needs_.resize(seeds_.size());
    const auto sure = [&](Position other) { return bounds_.sure().contains(other); };
    for (std::uint32_t seed = 0; seed < seeds_.size(); ++seed) {
      const bool is_way_out = !search.closed(seed) && should_spread();
      if (is_way_out || std::ranges::any_of(search.reached(seed), sure)) {
        needs_[search.group(seed)] = sides_[seed];
      }
    }
    for (std::uint32_t seed = 0; seed < seeds_.size(); ++seed) {
      Sides& need = needs_[search.group(seed)];
      if (need != 0) need |= sides_[seed];
    }
    std::erase(needs_, 0);
  }

  const NetworkBounds& bounds_;
  const Network& network_ = bounds_.network();
  const std::int64_t positions_ = static_cast<std::int64_t>(network_.output().positions());
  Components& components_;  ///< of the possible network
  const GrowthPlan plan_;
  std::vector<Log> contributions_;
  IndexSet frontier_;  ///< with some positions that once were on it
  Linker linker_;
  bool started_ = false;

  std::vector<Position> seeds_;
  std::vector<Sides> sides_;  ///< for each seed
  std::vector<Sides> needs_;
};

}  // namespace tilewright::constraints

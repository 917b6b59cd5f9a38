// Weights that depend on the settled neighbours. Values are sorted into kinds, and each pair of
// kinds attracts or repels.
//
// Two things more make patches of that. The map grows from what is settled, since a cell with no
// settled neighbour starts a speck. And each kind is held to the share that its weights give it,
// since attraction alone lets one kind take over.
#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"
#include "constraints/soft/soft.hpp"
#include "constraints/soft/weights.hpp"

namespace tilewright::constraints {
namespace {

using Kind = std::uint32_t;
constexpr Kind unsettled = UINT32_MAX;

struct Affinity {
  /// What one kind of neighbour does to some kinds. The others it leaves as they are.
  using Pulls = std::vector<std::pair<Kind, Log>>;

  std::vector<Kind> kind_of;  ///< for each tile
  std::size_t kinds = 0;
  std::vector<std::vector<Pulls>> pulls;  ///< by relation and the neighbour's kind
  bool same_everywhere = false;           ///< the first relation stands for all

  [[nodiscard]] std::span<const std::pair<Kind, Log>> of(std::uint32_t relation,
                                                         Kind beside) const {
    if (same_everywhere) relation = 0;
    if (relation >= pulls.size()) return {};
    return pulls[relation][beside];
  }
};

/// Chances and biases are in fixed point. This is a certainty, or a bias of one Log.
constexpr std::int64_t whole = 1 << 16;

/// Makes up to each kind for what the pulls take from its chances, on average.
class Balance {
 public:
  Balance(const Affinity& affinity, const Wave& wave)
      : affinity_(affinity), biases_(affinity.kinds), dues_(affinity.kinds) {
    const std::vector<std::uint32_t>& weights = wave.problem().rules->weights;
    const std::int64_t total = std::accumulate(weights.begin(), weights.end(), std::int64_t{1});
    std::vector<std::int64_t> shares(affinity.kinds);
    for (std::size_t tile = 0; tile < weights.size(); ++tile) {
      shares[affinity.kind_of[tile]] += weights[tile] * whole / total;
    }
    // A first guess. Half of the neighbours are settled, and they are more alike than at random.
    constexpr Fraction pulling_neighbours{1, 3};
    const Cell middle = middle_cell(wave.problem().topology);
    for_each_neighbour(wave.stencils(), middle, [&](Cell, auto relation) {
      for (Kind beside = 0; beside < affinity.kinds; ++beside) {
        for (const auto& [kind, pull] : affinity.of(relation, beside)) {
          biases_[kind] -= pulling_neighbours.of(pull * shares[beside]);
        }
      }
    });
  }

  [[nodiscard]] Log bias(Kind kind) const { return biases_[kind] / whole; }

  /// Hears of a choice twice: as it was (`sign` 1), and as the pulls and biases left it (-1). The
  /// steps shrink as a kind's due grows, so that patches can be larger in a larger map.
  void record(std::span<const Candidate> candidates, std::int64_t sign) {
    // At first, a whole cell too many or too few changes the odds by half a doubling.
    constexpr std::int64_t first_damping = 2;
    std::uint64_t total = 0;
    for (const Candidate& candidate : candidates) total += candidate.weight;
    for (const Candidate& candidate : candidates) {
      const Kind kind = affinity_.kind_of[candidate.tile];
      const auto chance = static_cast<std::int64_t>(candidate.weight * whole / total);
      const std::int64_t damping = first_damping * (1 + root_of(dues_[kind] / whole));
      biases_[kind] += sign * chance * doubling / damping;
      if (sign < 0) dues_[kind] += chance;
    }
  }

 private:
  const Affinity& affinity_;
  std::vector<std::int64_t> biases_;
  std::vector<std::int64_t> dues_;
};

class Clustering final : public Propagator<Rank::soft> {
 public:
  Clustering(const Affinity& affinity, const Wave& wave)
      : affinity_(affinity),
        balance_(affinity, wave),
        kinds_(wave.cells(), unsettled),
        pull_(affinity.kinds) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    for (const Cell cell : changed) {
      const Bits domain = wave.domain(cell);
      Kind kind = affinity_.kind_of[first(domain)];
      for_each_member(domain, [&](std::size_t tile) {
        if (affinity_.kind_of[tile] != kind) kind = unsettled;
      });
      kinds_[cell] = kind;
    }
    for (const Cell cell : changed) {
      frontier_.set(cell, on_frontier(wave, cell));
      if (kinds_[cell] == unsettled) continue;
      for_each_neighbour(wave.stencils(), cell, [&](Cell beside, auto) {
        if (kinds_[beside] == unsettled) frontier_.insert(beside);
      });
    }
    constexpr std::size_t visits_per_cell = 2;  // One in each of the loops above.
    wave.add_work(changed.size() * visits_per_cell / visits_per_work);
    return std::nullopt;
  }

  void weigh(const Wave& wave, Cell cell, std::span<Candidate> candidates) override {
    if (kinds_[cell] != unsettled) return;
    for (const Candidate& candidate : candidates) {
      const Kind kind = affinity_.kind_of[candidate.tile];
      pull_[kind] = balance_.bias(kind);
    }
    for_each_neighbour(wave.stencils(), cell, [&](Cell beside, std::uint32_t relation) {
      if (kinds_[beside] == unsettled) return;
      for (const auto& [kind, log] : affinity_.of(relation, kinds_[beside])) pull_[kind] += log;
    });
    balance_.record(candidates, 1);
    scale_weights(candidates, [&](Tile tile) { return pull_[affinity_.kind_of[tile]]; });
    balance_.record(candidates, -1);
  }

  std::optional<Lead> lead(const Wave& wave, Cell next, Random& random) override {
    if (kinds_[next] != unsettled || on_frontier(wave, next)) return std::nullopt;
    const auto cell = frontier_.draw(random, [&](Cell drawn) { return on_frontier(wave, drawn); });
    if (!cell) return std::nullopt;
    return Lead{.cell = *cell};
  }

 private:
  [[nodiscard]] bool on_frontier(const Wave& wave, Cell cell) const {
    bool found = false;
    for_each_neighbour(wave.stencils(), cell,
                       [&](Cell beside, auto) { found |= kinds_[beside] != unsettled; });
    return found && kinds_[cell] == unsettled;
  }

  const Affinity& affinity_;
  Balance balance_;
  std::vector<Kind> kinds_;  ///< for each cell
  IndexSet frontier_;        ///< the unsettled cells beside settled ones, and some that once were
  std::vector<Log> pull_;
};

}  // namespace

ConstraintMaker cluster_like(std::span<const Value> value_of, std::size_t values,
                             const PairCounts& pairs) {
  Affinity affinity{.kind_of = {value_of.begin(), value_of.end()}, .kinds = values};
  PairCounts together;  // By relation, the neighbour's value and the cell's own.
  std::map<std::pair<std::uint32_t, Value>, std::uint64_t> alone;
  std::map<std::uint32_t, std::uint64_t> all;
  for (const auto& [pair, times] : pairs) {
    const auto [relation, from, to] = pair;
    together[{relation, to, from}] += times;
    together[{relation ^ 1, from, to}] += times;
    alone[{relation, from}] += times;
    alone[{relation ^ 1, to}] += times;
    all[relation / 2] += times;
    while (affinity.pulls.size() <= (relation | 1)) affinity.pulls.emplace_back(values);
  }
  // A pair pulls by how much more often it occurs than chance would have it. All that occur get a
  // head start on those that do not.
  constexpr Log head_start = 8 * doubling;
  for (const auto& [key, times] : together) {
    const auto [relation, beside, own] = key;
    const Log lift = log_of(times) + log_of(all[relation / 2]) - log_of(alone[{relation, own}]) -
                     log_of(alone[{relation ^ 1, beside}]);
    affinity.pulls[relation][beside].emplace_back(own, std::max<Log>(lift + head_start, 0));
  }
  return maker_of<Clustering>(std::move(affinity));
}

ConstraintMaker cluster(std::span<const Value> value_of, const Bitset& values, double strength) {
  constexpr Kind other = 0;
  constexpr Kind chosen = 1;
  Affinity affinity{.kinds = 2, .same_everywhere = true};
  for (const Value value : value_of)
    affinity.kind_of.push_back(has(values, value) ? chosen : other);
  // Logarithms are of whole numbers, so the strength is taken in about millionths.
  constexpr std::uint64_t one = 1 << 20;
  const auto scaled = static_cast<std::uint64_t>(std::clamp<double>(strength * one, 1, one * one));
  const Log pull = log_of(scaled) - log_of(one);
  affinity.pulls = {{{{chosen, -pull}}, {{chosen, pull}}}};
  return maker_of<Clustering>(std::move(affinity));
}

}  // namespace tilewright::constraints

// Weights that depend on the settled neighbours. Values are sorted into kinds, and each pair of
// kinds attracts or repels.
//
// Two things more make patches of that. The map grows from what is settled, since a cell with no
// settled neighbour starts a speck. And each kind is held to the share that its weights give it,
// since attraction alone lets one kind take over.
#include <algorithm>
#include <cstdint>

#include <map>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

#include "constraints/constraints.hpp"
#include "constraints/maker.hpp"
#include "constraints/sets.hpp"
#include "constraints/tilt.hpp"
#include "solver/sequences.hpp"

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

/// Of a chance, and of a bias of one Log.
constexpr std::int64_t whole = 1 << 16;

/// Makes up to each kind for what the pulls take from its chances, on average.
class Balance {
 public:
  Balance(const Affinity& rule, const Wave& wave)
      : rule_(rule), biases_(rule.kinds), dues_(rule.kinds) {
    const std::vector<std::uint32_t>& weights = wave.problem().rules->weights;
    const std::int64_t total = std::accumulate(weights.begin(), weights.end(), std::int64_t{1});
    std::vector<std::int64_t> shares(rule.kinds);
    for (std::size_t tile = 0; tile < weights.size(); ++tile) {
      shares[rule.kind_of[tile]] += weights[tile] * whole / total;
    }
    // A first guess. Half of the neighbours are settled, and they are more alike than at random.
    for_each_neighbour(wave.stencils(), middle_cell(wave.problem().topology),
                       [&](Cell, auto relation) {
                         for (Kind beside = 0; beside < rule.kinds; ++beside) {
                           for (const auto& [kind, pull] : rule.of(relation, beside)) {
                             biases_[kind] -= pull * shares[beside] / 3;
                           }
                         }
                       });
  }

  [[nodiscard]] Log bias(Kind kind) const { return biases_[kind] / whole; }

  /// Hears of a choice twice: as it was (`sign` 1), and as the pulls and biases left it (-1). The
  /// steps shrink as a kind's due grows, so that patches can be larger in a larger map.
  void record(std::span<const Candidate> candidates, std::int64_t sign) {
    std::uint64_t total = 0;
    for (const Candidate& candidate : candidates) total += candidate.weight;
    for (const Candidate& candidate : candidates) {
      const Kind kind = rule_.kind_of[candidate.tile];
      const auto chance = static_cast<std::int64_t>(candidate.weight * whole / total);
      biases_[kind] += sign * chance * doubling / (2 + 2 * root_of(dues_[kind] / whole));
      if (sign < 0) dues_[kind] += chance;
    }
  }

 private:
  const Affinity& rule_;
  std::vector<std::int64_t> biases_;
  std::vector<std::int64_t> dues_;
};

class Clusterer final : public Ranked<Rank::soft> {
 public:
  Clusterer(const Affinity& rule, const Wave& wave)
      : rule_(rule), balance_(rule, wave), kinds_(wave.cells(), unsettled), pull_(rule.kinds) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    for (const Cell cell : changed) {
      const Bits domain = wave.domain(cell);
      Kind kind = rule_.kind_of[first(domain)];
      for_each_member(domain, [&](std::size_t tile) {
        if (rule_.kind_of[tile] != kind) kind = unsettled;
      });
      kinds_[cell] = kind;
    }
    for (const Cell cell : changed) {
      shore_.set(cell, on_shore(wave, cell));
      if (kinds_[cell] == unsettled) continue;
      for_each_neighbour(wave.stencils(), cell, [&](Cell beside, auto) {
        if (kinds_[beside] == unsettled) shore_.insert(beside);
      });
    }
    wave.add_work(changed.size() / 2);
    return std::nullopt;
  }

  void weigh(const Wave& wave, Cell cell, std::span<Candidate> candidates) override {
    if (kinds_[cell] != unsettled) return;
    for (const Candidate& candidate : candidates) {
      const Kind kind = rule_.kind_of[candidate.tile];
      pull_[kind] = balance_.bias(kind);
    }
    for_each_neighbour(wave.stencils(), cell, [&](Cell beside, std::uint32_t relation) {
      if (kinds_[beside] == unsettled) return;
      for (const auto& [kind, log] : rule_.of(relation, kinds_[beside])) pull_[kind] += log;
    });
    balance_.record(candidates, 1);
    tilt(candidates, [&](Tile tile) { return pull_[rule_.kind_of[tile]]; });
    balance_.record(candidates, -1);
  }

  std::optional<Lead> lead(const Wave& wave, Cell next, Random& random) override {
    if (kinds_[next] != unsettled || on_shore(wave, next)) return std::nullopt;
    while (!shore_.empty()) {
      const Cell cell = shore_.draw(random);
      if (on_shore(wave, cell)) return Lead{.cell = cell};
      shore_.erase(cell);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool on_shore(const Wave& wave, Cell cell) const {
    bool found = false;
    for_each_neighbour(wave.stencils(), cell,
                       [&](Cell beside, auto) { found |= kinds_[beside] != unsettled; });
    return found && kinds_[cell] == unsettled;
  }

  const Affinity& rule_;
  Balance balance_;
  std::vector<Kind> kinds_;  ///< for each cell
  IndexSet shore_;           ///< the unsettled cells beside settled ones, and some that once were
  std::vector<Log> pull_;
};

}  // namespace

ConstraintMaker cluster_like(const SharedOutput& output, std::span<const PairCount> pairs) {
  Affinity rule{.kinds = output->values};
  for (std::size_t tile = 0; tile < output->tiles(); ++tile) {
    rule.kind_of.push_back(static_cast<Kind>(output->value(tile, 0)));
  }
  // By relation, the neighbour's value and the cell's own.
  std::map<std::tuple<std::uint32_t, Value, Value>, std::uint64_t> together;
  std::map<std::pair<std::uint32_t, Value>, std::uint64_t> alone;
  std::map<std::uint32_t, std::uint64_t> all;
  for (const PairCount& pair : pairs) {
    together[{pair.relation, pair.to, pair.from}] += pair.count;
    together[{pair.relation ^ 1, pair.from, pair.to}] += pair.count;
    alone[{pair.relation, pair.from}] += pair.count;
    alone[{pair.relation ^ 1, pair.to}] += pair.count;
    all[pair.relation / 2] += pair.count;
    while (rule.pulls.size() <= (pair.relation | 1)) rule.pulls.emplace_back(rule.kinds);
  }
  // A pair pulls by how much more often it occurs than chance would have it. All that occur get a
  // head start on those that do not.
  constexpr Log head_start = 8 * doubling;
  for (const auto& [key, times] : together) {
    const auto [relation, beside, own] = key;
    if (times == 0) continue;
    const Log lift = log_of(times) + log_of(all[relation / 2]) - log_of(alone[{relation, own}]) -
                     log_of(alone[{relation ^ 1, beside}]);
    rule.pulls[relation][beside].emplace_back(own, std::max<Log>(lift + head_start, 0));
  }
  return maker_of<Clusterer>(std::move(rule), true);
}

ConstraintMaker cluster(const SharedOutput& output, const Bitset& values, double strength) {
  Affinity rule{.kinds = 2, .same_everywhere = true};
  for (std::size_t tile = 0; tile < output->tiles(); ++tile) {
    rule.kind_of.push_back(has(values, output->value(tile, 0)) ? 1 : 0);
  }
  constexpr double one = 1 << 20;
  const auto scaled = static_cast<std::uint64_t>(std::clamp(strength * one, 1.0, one * one));
  const Log pull = log_of(scaled) - 20 * doubling;
  rule.pulls = {{{{1, -pull}}, {{1, pull}}}};
  return maker_of<Clusterer>(std::move(rule), true);
}

}  // namespace tilewright::constraints

// Weights say how likely a tile is where it can be chosen, but most cells are forced. So a tile is
// favoured while it is behind its share of the decided cells, and so is one that leads to
// such tiles next to it.
#include "constraints/propagator.hpp"
#include "constraints/soft/soft.hpp"
#include "constraints/soft/weights.hpp"

namespace tilewright::constraints {
namespace {

/// A tile that is 1% behind is about this many percent likelier.
constexpr Log steepness = 24;
/// No tile is disfavoured by more than this, so that the map stays random.
constexpr Log hardest = 8 * doubling;
/// A tile counts for this much less with each step away, since a choice has less say over it.
constexpr Fraction fading{3, 4};
/// Where tiles have more partners on average, a choice forces little, and looking ahead is slow.
constexpr std::size_t most_partners = 32;

/// The decided cells among those that share a table of weights.
class Tally {
 public:
  explicit Tally(std::span<const std::uint32_t> weights)
      : weights_(weights),
        total_weight_(std::accumulate(weights.begin(), weights.end(), std::uint64_t{1})),
        uses_(weights.size()),
        behind_(weights.size()),
        outlook_(weights.size()) {}

  [[nodiscard]] std::span<const std::uint32_t> weights() const { return weights_; }

  void add(Tile tile, int uses) {
    uses_[tile] += uses;
    cells_ += uses;
    ++changes_;
  }

  /// For each tile, its due over its uses. It lags a little, to cost no more than counting does.
  std::span<const Log> behind() {
    if (changes_ < uses_.size()) return behind_;
    changes_ = 0;
    // Dues and uses are in 256ths of a cell, and a due for each unit of weight is finer still.
    constexpr int cell_bits = 8;
    constexpr int weight_bits = 32;
    // The first few uses of a tile say little, so every tile starts with so many, and as many due.
    constexpr std::uint64_t head_start = 8 << cell_bits;
    const std::uint64_t due_per_weight =
        (static_cast<std::uint64_t>(cells_) << weight_bits) / total_weight_;
    for (std::size_t tile = 0; tile < uses_.size(); ++tile) {
      const std::uint64_t due = (due_per_weight * weights_[tile]) >> (weight_bits - cell_bits);
      behind_[tile] = log_of(due + head_start) - log_of((uses_[tile] << cell_bits) + head_start);
    }
    outlook_is_stale_ = true;
    return behind_;
  }

  /// The same, with a fading share of it for the tiles that each leads to.
  std::span<const Log> outlook(const Rules& rules) {
    const std::span<const Log> own = behind();
    if (!std::exchange(outlook_is_stale_, false)) return outlook_;
    outlook_ = mean_beside(outlook_, rules);
    for (std::size_t tile = 0; tile < own.size(); ++tile)
      outlook_[tile] = own[tile] + fading.of(outlook_[tile]);
    return outlook_;
  }

 private:
  std::span<const std::uint32_t> weights_;
  std::uint64_t total_weight_;
  std::vector<std::int64_t> uses_;
  std::int64_t cells_ = 0;
  std::size_t changes_ = 0;
  std::vector<Log> behind_;
  std::vector<Log> outlook_;
  bool outlook_is_stale_ = false;
};

bool is_tight(const Relation& relation) {
  return relation.pairs() <= most_partners * relation.socket.size();
}

class FrequencyMatching final : public Propagator<Rank::soft> {
 public:
  explicit FrequencyMatching(const Wave& wave)
      : problem_(wave.problem()),
        tallies_(problem_.zones.size() + 1),
        tight_(std::ranges::all_of(problem_.rules->relations, is_tight)),
        held_(wave.cells(), no_tile),
        worth_(problem_.rules->tiles()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    for (const Cell cell : changed) {
      const Tile tile = wave.tile(cell);
      // The rim of a block is fixed, and was counted by the block that made it.
      if (tile == held_[cell] || problem_.fixed_tile(cell) != no_tile) continue;
      if (held_[cell] != no_tile) tally_of(cell).add(held_[cell], -1);
      if (tile != no_tile) tally_of(cell).add(tile, 1);
      held_[cell] = tile;
    }
    return std::nullopt;
  }

  void weigh(const Wave& wave, Cell cell, std::span<Candidate> candidates) override {
    const std::span<const Log> behind = tally_of(cell).behind();
    for (const Candidate& candidate : candidates) worth_[candidate.tile] = behind[candidate.tile];
    for_each_neighbour(wave.stencils(), cell, [&](Cell beside, std::uint32_t relation) {
      if (held_[beside] != no_tile || !tight_) return;
      look_ahead(problem_.rules->relations[relation], wave.domain(beside), tally_of(beside),
                 candidates);
    });
    Log best = std::numeric_limits<Log>::min();
    for (const Candidate& candidate : candidates) best = std::max(best, worth_[candidate.tile]);
    scale_weights(candidates,
                  [&](Tile tile) { return std::max(steepness * (worth_[tile] - best), -hardest); });
  }

 private:
  /// Credits each candidate with the mean need of the tiles that it leaves to a neighbour. The
  /// neediest would not do: a choice would then always put it off to the next.
  void look_ahead(const Relation& relation, Bits domain, Tally& tally,
                  std::span<const Candidate> candidates) {
    const std::span<const Log> outlook = tally.outlook(*problem_.rules);
    for (const Candidate& candidate : candidates) {
      Log sum = 0;
      Log weight = 1;
      for (const Tile tile : relation.partners(candidate.tile)) {
        if (!has(domain, tile)) continue;
        sum += outlook[tile] * tally.weights()[tile];
        weight += tally.weights()[tile];
      }
      worth_[candidate.tile] += sum / weight;
    }
  }

  Tally& tally_of(Cell cell) {
    auto& tally = tallies_[problem_.weights_number(cell)];
    return tally ? *tally : tally.emplace(problem_.weights_in(problem_.zone(cell)));
  }

  const Problem& problem_;
  std::vector<std::optional<Tally>> tallies_;  ///< by Problem::weights_number
  bool tight_;
  std::vector<Tile> held_;
  std::vector<Log> worth_;  ///< of the candidates, by tile
};

}  // namespace

ConstraintMaker match_frequencies() {
  return {[](const Wave& wave) { return std::make_unique<FrequencyMatching>(wave); }, true};
}

}  // namespace tilewright::constraints

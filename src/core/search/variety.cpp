#include "search/stages.hpp"

#include "base/random.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {
namespace {

/// A blank map is expected if drawing each cell on its own would give it at least this often.
constexpr double least_chance = 1e-3;
/// So many tries are at random cells. Two more are at corners, where the rules allow most.
constexpr int random_tries = 4;
/// Content is only a trace where less than one part in so many is there. Constraints may well
/// ask for less than the samples have.
constexpr double trace_in = 8;
constexpr double constrained_trace_in = 50;

/// For each zone, the chance that a draw by the weights gives the tile.
std::vector<double> shares_of(const Problem& problem, Tile tile) {
  std::vector<double> shares;
  for (const Zone& zone : problem.zones) {
    const std::vector<std::uint32_t>& weights = problem.weights_in(zone);
    std::uint64_t all = 0;
    for_each_member(zone.allowed, [&](std::size_t other) { all += weights[other]; });
    shares.push_back(all == 0 ? 1 : weights[tile] / static_cast<double>(all));
  }
  return shares;
}

/// Less content than one sample has, and a small part of what is due in the cells that were free.
bool has_only_a_trace(const Problem& problem, std::span<const Tile> tiles) {
  if (problem.variety != Variety::content || !problem.likeness.exemplar) return false;
  const Exemplar& exemplar = *problem.likeness.exemplar;
  const Tile plain = exemplar.traits().plain;
  std::uint32_t content = 0;
  for (Cell cell = 0; cell < tiles.size(); ++cell) {
    content += tiles[cell] != plain && !problem.topology.absent(cell) ? 1 : 0;
    if (content >= exemplar.content()) return false;
  }
  const std::vector<double> shares = shares_of(problem, plain);
  double due = 0;
  for (Cell cell = 0; cell < tiles.size(); ++cell) {
    if (problem.fixed_tile(cell) == no_tile) due += 1 - shares[problem.zone_number(cell)];
  }
  const bool is_free = problem.is_uniform() && problem.constraints.empty();
  return (content + 1) * (is_free ? trace_in : constrained_trace_in) < due;
}

/// Each try is a new search, in which one cell may hold none of the tiles that have filled a map.
class VarietySearch final : public Strategy {
 public:
  VarietySearch(const Prepared& prepared, SearchOptions options, const Strategy& solved, Tile blank)
      : prepared_(prepared),
        options_(std::move(options)),
        blanks_(prepared.problem.only(blank)),
        first_{solved.tiles(), solved.origins(), solved.tactic(), solved.counts().choices},
        work_for_a_try_(work_for_seconds(*prepared.problem.rules, 1) / 4 +
                        64 * std::uint64_t{prepared.problem.topology.cells()}) {}

  Status run(std::uint64_t work, std::uint64_t /*choices*/) override {
    while (counts().work < work) {
      if (!search_ && !begin_try()) return proved_ ? Status::solved : Status::gave_up;
      // Fixed steps, so that pauses cannot move the end of a try.
      const Status status = search_->step(step_work);
      if (status == Status::running && search_->counts().work < work_for_a_try_) continue;
      if (status == Status::solved && will_do(search_->tiles())) return Status::solved;
      proved_ = proved_ && (status == Status::solved || status == Status::impossible);
      add_effort(earlier_, search_->counts());
      ++earlier_.restarts;
      search_.reset();
    }
    return Status::running;
  }

  [[nodiscard]] Counts counts() const override {
    Counts counts = search_ ? search_->counts() : Counts{.choices = first_.choices};
    add_effort(counts, earlier_);
    return counts;
  }
  [[nodiscard]] Tactic tactic() const override {
    return search_ ? search_->tactic() : first_.tactic;
  }
  [[nodiscard]] double progress() const override { return search_ ? search_->progress() : 1; }
  [[nodiscard]] std::vector<Tile> tiles() const override {
    return search_ ? search_->tiles() : first_.tiles;
  }
  [[nodiscard]] std::vector<Origin> origins() const override {
    return search_ ? search_->origins() : first_.origins;
  }
  [[nodiscard]] Bitset options(Cell cell) const override {
    return search_ ? Bitset(search_->options(cell)) : prepared_.problem.only(first_.tiles[cell]);
  }

 private:
  static constexpr std::uint64_t step_work = 1 << 14;

  /// Returns false if there is nothing left to try.
  bool begin_try() {
    const Problem& problem = prepared_.problem;
    std::vector<Cell> open;
    for (Cell cell = 0; cell < problem.topology.cells(); ++cell) {
      if (problem.fixed_tile(cell) == no_tile && !is_subset(problem.zone(cell).allowed, blanks_)) {
        open.push_back(cell);
      }
    }
    if (open.empty() || tries_ == random_tries + 2) return false;
    options_.seed = derive_seed(options_.seed, tries_);
    Cell cell = open[Random(options_.seed).below(open.size())];
    if (tries_ >= random_tries) cell = tries_ == random_tries ? open.front() : open.back();
    ++tries_;

    Problem narrowed = problem;
    narrowed.variety = Variety::any;
    narrowed.zone_of.resize(problem.topology.cells());
    narrowed.zone_of[cell] = static_cast<std::uint32_t>(narrowed.zones.size());
    narrowed.zones.emplace_back(problem.zone(cell)).allowed -= blanks_;
    narrowed_.emplace(std::move(narrowed), prepared_.tables).background = prepared_.background;
    search_.emplace(*narrowed_, options_);
    return true;
  }

  bool will_do(std::span<const Tile> tiles) {
    if (const std::optional<Tile> blank = only_tile(prepared_.problem.topology, tiles)) {
      blanks_.insert(*blank);
      return false;
    }
    const bool faint = has_only_a_trace(prepared_.problem, tiles);
    proved_ = proved_ && !faint;
    return !faint;
  }

  const Prepared& prepared_;
  SearchOptions options_;
  Bitset blanks_;
  struct {
    std::vector<Tile> tiles;
    std::vector<Origin> origins;
    Tactic tactic;
    std::uint64_t choices = 0;
  } first_;
  std::uint64_t work_for_a_try_;

  int tries_ = 0;
  /// No try so far has ended in doubt.
  bool proved_ = true;
  Counts earlier_;
  std::optional<Prepared> narrowed_;
  std::optional<Search> search_;
};

}  // namespace

std::optional<Tile> only_tile(const Topology& topology, std::span<const Tile> tiles) {
  std::optional<Tile> only;
  for (Cell cell = 0; cell < tiles.size(); ++cell) {
    if (topology.absent(cell)) continue;
    if (only && tiles[cell] != *only) return std::nullopt;
    only = tiles[cell];
  }
  return only;
}

std::optional<Tile> unexpected_blank(const Problem& problem, std::span<const Tile> tiles) {
  const std::optional<Tile> blank = only_tile(problem.topology, tiles);
  if (!blank) {
    if (!has_only_a_trace(problem, tiles)) return std::nullopt;
    return problem.likeness.exemplar->traits().plain;
  }
  const std::vector<double> shares = shares_of(problem, *blank);
  double chance = 1;
  for (Cell cell = 0; cell < tiles.size() && chance >= least_chance; ++cell) {
    if (problem.fixed_tile(cell) == no_tile) chance *= shares[problem.zone_number(cell)];
  }
  return chance < least_chance ? blank : std::nullopt;
}

std::unique_ptr<Strategy> seek_variety(const Prepared& prepared, const SearchOptions& options,
                                       const Strategy& solved, Tile blank) {
  return std::make_unique<VarietySearch>(prepared, options, solved, blank);
}

}  // namespace tilewright

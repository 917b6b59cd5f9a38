#include "evolution/fitness.hpp"

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/names.hpp"
#include "base/unicode.hpp"
#include "model/space.hpp"
#include "run/internals.hpp"

namespace tilewright {
namespace {

constexpr std::size_t max_map_cells = 1 << 18;
constexpr std::size_t max_genes = 1 << 16;
/// Tens of times what a usual map takes. A sample that needs more is not worth the wait.
constexpr std::uint64_t work_for_each_cell = 4000;

void check_suits_evolution(const Source& source, const Genome& genome) {
  const std::string& place = source.content().place;
  if (source.content().samples.empty()) {
    fail(place, "only a sample can evolve, and these rules are not learnt from one");
  }
  if (genome.values() < 2) fail(place, "the sample holds one tile, so nothing in it can change");
  if (genome.original().size() > max_genes) {
    fail(place, "the samples have {} cells, past the limit of {} that can evolve",
         genome.original().size(), max_genes);
  }
  if (source.grid().shape.cells() > max_map_cells) {
    fail(place, "maps of {} are past the limit of {} cells for evolving; give a smaller size",
         source.grid().shape.text(), max_map_cells);
  }
}

void check_goal(const Goal& goal) {
  if (goal.target && !std::isfinite(*goal.target)) fail("target", "it is not a finite number");
  if (!goal.measure && goal.tiles.empty() && goal.metric != Metric::variety) {
    fail("tiles", "say which tiles the metric '{}' is of", name_of(goal.metric));
  }
}

/// It depends on neither the order of the patterns nor that of the values.
std::uint64_t hash_of(const Model& model) {
  std::vector<std::uint64_t> of_value;
  for (const std::string& name : model.values) {
    of_value.push_back(0);
    for (const unsigned char letter : name) of_value.back() = derive_seed(of_value.back(), letter);
  }
  const Rules& rules = *model.rules;
  std::vector<std::uint64_t> of_tile(rules.weights.begin(), rules.weights.end());
  for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
    for (const std::int32_t value : model.pattern(static_cast<Tile>(tile))) {
      of_tile[tile] = derive_seed(of_tile[tile], of_value[value]);
    }
  }
  std::uint64_t hash = 0;
  for (const Relation& relation : rules.relations) {
    std::vector<std::uint64_t> of_socket;
    for (const std::vector<Tile>& fits : relation.fits) {
      of_socket.push_back(0);
      for (const Tile tile : fits) of_socket.back() += of_tile[tile];
    }
    std::uint64_t pairs = 0;
    for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
      pairs += derive_seed(of_tile[tile], of_socket[relation.socket[tile]]);
    }
    hash = derive_seed(hash, pairs);
  }
  return hash;
}

}  // namespace

Fitness::Fitness(std::shared_ptr<const Source> source, Goal goal)
    : source_(std::move(source)), goal_(std::move(goal)), genome_(source_->content().samples) {
  check_suits_evolution(*source_, genome_);
  check_goal(goal_);
  for (std::string& word : goal_.tiles) word = composed(word);
  std::ignore = tiles_in(source_->model());
  grid_ = topology_of(source_->grid()).stencils();
}

std::shared_ptr<const Source> Fitness::source_with(const Genes& genes) const {
  if (genes == genome_.original()) return source_;
  Content content = source_->content();
  content.samples = genome_.samples(genes);
  return source_->with(std::move(content));
}

void Fitness::compile(Individual& individual) const {
  if (!genome_.is_whole(individual.genes)) return;
  try {
    individual.source = source_with(individual.genes);
    individual.fingerprint = hash_of(individual.source->model());
  } catch (const InputError&) {
    individual.fingerprint = 0;
  }
}

void Fitness::evaluate(Individual& individual, SearchOptions search, int maps,
                       const Statistics& rival) const {
  const std::uint64_t budget = work_for_each_cell * source_->grid().shape.cells();
  std::shared_ptr<const Source> source = std::move(individual.source);
  Statistics& stats = individual.stats;
  const auto solve = [&]() -> std::optional<Result> {
    try {
      if (!source) source = source_with(individual.genes);
      Run run = Internals::generator_of(source).start(search);
      Result result = run.finish([&](double) { return run.counts().work <= budget; });
      if (result.solved() && result.report().counts.work <= budget) return result;
    } catch (const InputError&) {
      // A changed sample may not suit the rest of the recipe: it may have no ground, say.
      if (source == source_) throw;
    }
    return std::nullopt;
  };
  for (int map = 0; map < maps; ++map, ++search.seed) {
    const std::optional<Result> result = solve();
    if (!result) {
      ++stats.failures;
      return;
    }
    const double value = value_of(*result, *source);
    stats.sum += value;
    stats.squares += value * value;
    ++stats.maps;
    if (rival.maps > 1 && rival.failures == 0 && cost(stats) > cost(rival) + rival.deviation())
      return;
  }
}

bool Fitness::better(const Statistics& one, const Statistics& other) const {
  const std::uint64_t one_fails = one.failures * (other.maps + other.failures);
  const std::uint64_t other_fails = other.failures * (one.maps + one.failures);
  if (one_fails != other_fails) return one_fails < other_fails;
  return cost(one) + one.standard_error() < cost(other) + other.standard_error();
}

double Fitness::cost(const Statistics& stats) const {
  const double mean = stats.mean().value_or(0);
  if (goal_.target) return std::abs(mean - *goal_.target);
  return goal_.minimise ? mean : -mean;
}

Bitset Fitness::tiles_in(const Model& model) const {
  Selector selector{goal_.tiles.empty() ? model.values : goal_.tiles, "tiles"};
  return model.names.select(selector);
}

double Fitness::value_of(const Result& result, const Source& source) const {
  if (!goal_.measure) return measure(goal_.metric, grid_, result.cells(), tiles_in(source.model()));
  const std::scoped_lock lock(measuring_);
  double value = 0;
  run_undisturbed([&] { value = goal_.measure(result); });
  if (!std::isfinite(value)) fail("measure", "it gave {}, which is not a finite number", value);
  return value;
}

}  // namespace tilewright

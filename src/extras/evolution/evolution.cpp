// Samples that evolve, after Rajesh, Khalifa and Togelius, "Evolutionary Wave Function Collapse"
// (2026): a small sample is the genotype, and the maps that it gives are its phenotype.
#include "tilewright/evolution.hpp"

#include <atomic>
#include <iterator>
#include <set>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "evolution/fitness.hpp"
#include "run/internals.hpp"

namespace tilewright {
namespace {

constexpr int children_for_each_parent = 4;
constexpr int tries_for_each_child = 20;
/// To bound its memory, a generation with more genes is compiled again when it is evaluated.
constexpr std::size_t most_genes_compiled = 1 << 20;

EvolutionOptions checked(EvolutionOptions options) {
  const auto check = [](std::string_view place, int value, int most) {
    if (value < 1 || value > most) fail(place, "{} is not from 1 to {}", value, most);
  };
  check("generations", options.generations, 1'000'000);
  check("population", options.population, 10'000);
  check("maps", options.maps, 1000);
  return options;
}

}  // namespace

struct Evolution::State {
  State(const Generator& start, Goal goal, EvolutionOptions given)
      : options(checked(std::move(given))), fitness(Internals::source_of(start), std::move(goal)) {}

  /// The first generation looks far from the user's sample, and the others near the best so far.
  Genes child(int number, Random& random) const {
    const Genome& genome = fitness.genome();
    if (number == 0) return genome.original();
    if (number == 1) return genome.drawn(random);
    const auto parent = [&]() -> const Genes& {
      const auto count = static_cast<std::uint32_t>(parents.size());
      const std::uint32_t rival = random.below(count);
      return parents[std::min(rival, random.below(count))].genes;
    };
    const Genes& first = parent();
    if (random.below(2) == 0) return genome.mutated(first, random);
    const Genes& mate = parent();
    return genome.crossed(first, mate, random);
  }

  /// Each gives rules that no earlier sample did.
  std::vector<Individual> children(int number) const {
    Random random(derive_seed(options.search.seed, number, 0));
    std::vector<Individual> waiting(number == 0 ? 1 : options.population);
    for (Individual& born : waiting) {
      checkpoint();
      born.genes = child(number, random);
    }

    const bool keep_compiled = waiting.size() * waiting.front().genes.size() <= most_genes_compiled;
    std::vector<Individual> children;
    std::set<std::uint64_t> found;
    for (int round = 0; round < tries_for_each_child && !waiting.empty(); ++round) {
      parallel_for(waiting.size(), workers_of(options.search), [&](std::size_t index) {
        fitness.compile(waiting[index]);
        if (!keep_compiled) waiting[index].source.reset();
      });
      for (Individual& born : std::exchange(waiting, {})) {
        if (born.fingerprint && !seen.contains(*born.fingerprint) &&
            found.insert(*born.fingerprint).second) {
          children.push_back(std::move(born));
        } else {
          // So the search widens once all that is near the best is known.
          waiting.push_back({fitness.genome().mutated(std::move(born.genes), random)});
        }
      }
    }
    return children;
  }

  void evaluate_all(std::vector<Individual>& individuals, int number,
                    std::atomic<double>& share) const {
    // All get the same seeds, and new ones in each generation, so that none lives on by luck.
    SearchOptions search = options.search;
    search.seed = derive_seed(search.seed, number, 1);
    search.threads = 1;
    search.time_limit.reset();
    // A child must displace the weakest parent, and most show at once that they will not.
    const Statistics weakest = number < 2 ? Statistics{} : parents.back().stats;
    std::atomic<int> evaluated = 0;
    parallel_for(individuals.size(), workers_of(options.search), [&](std::size_t index) {
      fitness.evaluate(individuals[index], search, options.maps, weakest);
      share = ++evaluated / static_cast<double>(individuals.size());
    });
  }

  /// Breeds and evaluates a generation, and keeps `share` at how much of that is done. Nothing
  /// changes if it throws.
  Generation advance(int number, std::atomic<double>& share) {
    std::vector<Individual> all = parents;
    std::ranges::move(children(number), std::back_inserter(all));
    evaluate_all(all, number, share);

    Statistics young;
    for (const Individual& born : std::span(all).subspan(parents.size())) {
      seen.insert(*born.fingerprint);
      young.sum += born.stats.sum;
      young.maps += born.stats.maps;
    }
    for (const Individual& one : all) solves += one.stats.maps + one.stats.failures;
    for (const Individual& parent : parents) solves -= parent.stats.maps + parent.stats.failures;

    const auto better = [&](const Statistics& one, const Statistics& other) {
      return fitness.better(one, other);
    };
    // The best of many children was also the luckiest, so once there are bred parents it must stand
    // a second trial before it is called the best.
    const std::size_t proven = number < 2 ? all.size() : parents.size();
    best = *std::ranges::min_element(std::span(all).first(proven), better, &Individual::stats);

    std::ranges::stable_sort(all, better, &Individual::stats);
    all.resize(
        std::min<std::size_t>(all.size(), options.population / children_for_each_parent + 1));
    if (std::ranges::count(all, best.genes, &Individual::genes) == 0) all.push_back(best);
    parents = std::move(all);
    return Generation{number, solves, best.stats.mean(), young.mean()};
  }

  EvolutionOptions options;
  Fitness fitness;
  std::vector<Individual> parents;  ///< the best first
  Individual best{fitness.genome().original()};
  std::set<std::uint64_t> seen;  ///< the fingerprint of each sample that was evaluated
  std::uint64_t solves = 0;
  std::vector<Generation> history;
  double seconds = 0;
};

Evolution::Evolution(const Generator& start, Goal goal, EvolutionOptions options)
    : state_(std::make_unique<State>(start, std::move(goal), std::move(options))) {}
Evolution::Evolution(Evolution&&) noexcept = default;
Evolution& Evolution::operator=(Evolution&&) noexcept = default;
Evolution::~Evolution() = default;

bool Evolution::step(const Progress& progress) {
  State& state = *state_;
  const auto number = static_cast<int>(state.history.size());
  if (number > state.options.generations) return false;

  const Stopwatch stopwatch;
  Patience patience{state.options.search.time_limit};
  if (patience.seconds) *patience.seconds -= state.seconds;
  std::atomic<double> share = 0;
  if (progress) {
    patience.go_on = [&] { return progress((number + share) / (state.options.generations + 1)); };
  }
  const Ending ending =
      run_within(patience, [&] { state.history.push_back(state.advance(number, share)); });
  state.seconds += stopwatch.seconds();
  return ending == Ending::finished;
}

const Goal& Evolution::goal() const {
  return state_->fitness.goal();
}

std::span<const Generation> Evolution::history() const {
  return state_->history;
}

Generator Evolution::best() const {
  return Internals::generator_of(state_->fitness.source_with(state_->best.genes));
}

}  // namespace tilewright

#include "evolution/population.hpp"

#include <algorithm>
#include <atomic>
#include <span>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/parallel.hpp"

namespace tilewright {
namespace {

constexpr int children_for_each_parent = 4;
constexpr int tries_for_each_child = 20;

}  // namespace

Population::Population(const Judge& judge, EvolutionOptions options)
    : judge_(judge), options_(std::move(options)), best_{judge.genome().original()} {}

/// The first generation looks far from the user's sample, and the others near the best so far.
Genes Population::child(int number, Random& random) const {
  const Genome& genome = judge_.genome();
  if (number == 0) return genome.original();
  if (number == 1) return genome.drawn(random);
  const auto parent = [&]() -> const Genes& {
    const auto count = static_cast<std::uint32_t>(parents_.size());
    const std::uint32_t rival = random.below(count);
    return parents_[std::min(rival, random.below(count))].genes;
  };
  const Genes& first = parent();
  if (random.below(2) == 0) return genome.mutated(first, random);
  const Genes& mate = parent();
  return genome.crossed(first, mate, random);
}

std::vector<Population::Candidate> Population::children(int number) const {
  Random random(derive_seed(options_.search.seed, number, 0));
  std::vector<Candidate> waiting(number == 0 ? 1 : options_.population);
  for (Candidate& born : waiting) {
    checkpoint();
    born.genes = child(number, random);
  }

  std::vector<Candidate> children;
  std::set<std::uint64_t> found;
  for (int round = 0; round < tries_for_each_child && !waiting.empty(); ++round) {
    parallel_for(waiting.size(), workers_of(options_.search), [&](std::size_t index) {
      Candidate& born = waiting[index];
      if (judge_.genome().is_whole(born.genes)) born.fingerprint = judge_.fingerprint(born.genes);
    });
    for (Candidate& born : std::exchange(waiting, {})) {
      if (born.fingerprint && !seen_.contains(*born.fingerprint) &&
          found.insert(*born.fingerprint).second) {
        children.push_back(std::move(born));
      } else {
        // So the search widens once all that is near the best is known.
        waiting.push_back({judge_.genome().mutated(std::move(born.genes), random)});
      }
    }
  }
  return children;
}

void Population::judge_all(std::vector<Candidate>& candidates, int number,
                           std::atomic<double>& share) const {
  // All get the same seeds, and new ones in each generation, so that none lives on by luck.
  SearchOptions search = options_.search;
  search.seed = derive_seed(search.seed, number, 1);
  search.threads = 1;
  search.time_limit.reset();
  // A child must displace the weakest parent, and most show at once that they will not.
  const Tally weakest = number < 2 ? Tally{} : parents_.back().tally;
  std::atomic<int> judged = 0;
  parallel_for(candidates.size(), workers_of(options_.search), [&](std::size_t index) {
    Candidate& candidate = candidates[index];
    judge_.try_out(candidate.genes, search, options_.maps, weakest, candidate.tally);
    share = ++judged / static_cast<double>(candidates.size());
  });
}

Generation Population::advance(int number, std::atomic<double>& share) {
  const std::vector<Candidate> brood = children(number);
  std::vector<Candidate> all = parents_;
  all.insert(all.end(), brood.begin(), brood.end());
  judge_all(all, number, share);

  Tally young;
  for (const Candidate& born : std::span(all).subspan(parents_.size())) {
    seen_.insert(*born.fingerprint);
    young.sum += born.tally.sum;
    young.maps += born.tally.maps;
  }
  for (const Candidate& candidate : all) solves_ += candidate.tally.maps + candidate.tally.failures;
  for (const Candidate& parent : parents_) solves_ -= parent.tally.maps + parent.tally.failures;

  const auto better = [&](const Tally& one, const Tally& other) {
    return judge_.better(one, other);
  };
  // The best of many children was also the luckiest, so once there are bred parents it must stand a
  // second trial before it is called the best.
  const std::size_t proven = number < 2 ? all.size() : parents_.size();
  best_ = *std::ranges::min_element(std::span(all).first(proven), better, &Candidate::tally);

  std::ranges::stable_sort(all, better, &Candidate::tally);
  all.resize(std::min<std::size_t>(all.size(), options_.population / children_for_each_parent + 1));
  if (std::ranges::count(all, best_.genes, &Candidate::genes) == 0) all.push_back(best_);
  parents_ = std::move(all);
  return Generation{number, solves_, best_.tally.mean(), young.mean()};
}

}  // namespace tilewright

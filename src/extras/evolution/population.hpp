// Samples that evolve, after Rajesh, Khalifa and Togelius, "Evolutionary Wave Function Collapse"
// (2026): a small sample is the genotype, and the maps that it gives are its phenotype.
#pragma once

#include <atomic>
#include <optional>
#include <set>
#include <vector>

#include "evolution/judge.hpp"

namespace tilewright {

class Population {
 public:
  /// The judge must outlive it.
  Population(const Judge& judge, EvolutionOptions options);

  /// Breeds and judges the next generation, and keeps `share` at how much of that is done. Nothing
  /// changes if it throws.
  Generation advance(int number, std::atomic<double>& share);

  [[nodiscard]] const Genes& best() const { return best_.genes; }

 private:
  struct Candidate {
    Genes genes;
    Tally tally;
    std::optional<std::uint64_t> fingerprint;  ///< none if it lacks a tile, and so is never judged
  };

  [[nodiscard]] Genes child(int number, Random& random) const;
  /// Each gives rules that no earlier sample did.
  [[nodiscard]] std::vector<Candidate> children(int number) const;
  void judge_all(std::vector<Candidate>& candidates, int number, std::atomic<double>& share) const;

  const Judge& judge_;
  EvolutionOptions options_;
  /// The best first.
  std::vector<Candidate> parents_;
  Candidate best_;
  /// The fingerprint of each sample that was judged.
  std::set<std::uint64_t> seen_;
  std::uint64_t solves_ = 0;
};

}  // namespace tilewright

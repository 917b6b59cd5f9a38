// How fit a sample is, by the maps that it gives.
#pragma once

#include <algorithm>
#include <cmath>
#include <mutex>

#include "evolution/genome.hpp"
#include "run/source.hpp"
#include "tilewright/evolution.hpp"

namespace tilewright {

/// What a solved map is like, as a number. `cells` are its values, and `tiles` a set of them.
double measure(Metric metric, const Topology::Stencils& grid, std::span<const std::int32_t> cells,
               const Bitset& tiles);

/// What is known of a sample's maps.
struct Statistics {
  double sum = 0;
  double squares = 0;
  std::uint64_t maps = 0;
  std::uint64_t failures = 0;

  [[nodiscard]] std::optional<double> mean() const {
    if (maps == 0) return std::nullopt;
    return sum / static_cast<double>(maps);
  }
  [[nodiscard]] double deviation() const {
    if (maps < 2) return 0;
    const auto count = static_cast<double>(maps);
    return std::sqrt(std::max(squares - sum * sum / count, 0.0) / (count - 1));
  }
  [[nodiscard]] double standard_error() const {
    return maps == 0 ? 0 : deviation() / std::sqrt(static_cast<double>(maps));
  }
};

/// A sample, and what is known of it.
struct Individual {
  Genes genes;
  Statistics stats;
  /// A hash of its rules. Many small samples give the same, since they are shifted, turned or
  /// mirrored copies of each other. One that lacks a tile has none, and is never evaluated.
  std::optional<std::uint64_t> fingerprint;
  /// What was compiled for the fingerprint, if that is kept for the first evaluation.
  std::shared_ptr<const Source> source;
};

/// Any thread may use it.
class Fitness {
 public:
  /// Throws an InputError if the goal does not suit the source.
  Fitness(std::shared_ptr<const Source> source, Goal goal);

  [[nodiscard]] const Genome& genome() const { return genome_; }
  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] std::shared_ptr<const Source> source_with(const Genes& genes) const;

  /// Sets its source and its fingerprint.
  void compile(Individual& individual) const;

  /// Adds so many maps to its statistics, from the search's seed on. It stops at one that fails,
  /// or once they are clearly worse than the rival's.
  void evaluate(Individual& individual, SearchOptions search, int maps,
                const Statistics& rival) const;

  /// A sample whose maps fail less often is better, whatever they are like. Otherwise each
  /// mean counts as worse by its standard error, so that luck in a few maps does not beat a proven
  /// sample.
  [[nodiscard]] bool better(const Statistics& one, const Statistics& other) const;

 private:
  /// Of the mean. Less is better.
  [[nodiscard]] double cost(const Statistics& stats) const;
  [[nodiscard]] Bitset tiles_in(const Model& model) const;
  [[nodiscard]] double value_of(const Result& result, const Source& source) const;

  std::shared_ptr<const Source> source_;
  Goal goal_;
  Genome genome_;
  Topology::Stencils grid_;
  mutable std::mutex measuring_;
};

}  // namespace tilewright

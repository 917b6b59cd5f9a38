// Judges samples by the maps that they give.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "evolution/genome.hpp"
#include "run/source.hpp"
#include "tilewright/evolution.hpp"

namespace tilewright {

/// What is known of a sample's maps.
struct Tally {
  double sum = 0;
  double squares = 0;
  std::uint64_t maps = 0;
  std::uint64_t failures = 0;

  [[nodiscard]] std::optional<double> mean() const {
    if (maps == 0) return std::nullopt;
    return sum / static_cast<double>(maps);
  }
  /// The standard deviation of one map, and the standard error of the mean.
  [[nodiscard]] double spread() const;
  [[nodiscard]] double doubt() const;
};

/// Any thread may use it.
class Judge {
 public:
  /// Throws an InputError if the goal does not suit the source.
  Judge(std::shared_ptr<const Source> source, Goal goal);

  [[nodiscard]] const Genome& genome() const { return genome_; }
  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] std::shared_ptr<const Source> source_with(const Genes& genes) const;

  /// A hash of the rules that a sample gives. Many small samples give the same, since they are
  /// shifted, turned or mirrored copies of each other.
  [[nodiscard]] std::uint64_t fingerprint(const Genes& genes) const;

  /// Adds so many maps to the tally, from the search's seed on. It stops at one that fails, or
  /// once they are clearly worse than the rival's.
  void try_out(const Genes& genes, SearchOptions search, int maps, const Tally& rival,
               Tally& tally) const;

  /// A sample whose maps fail less often is better, whatever they are like. Otherwise each
  /// mean counts as worse by its doubt, so that luck in a few maps does not beat a proven sample.
  [[nodiscard]] bool better(const Tally& one, const Tally& other) const;

 private:
  /// Of the mean. Less is better.
  [[nodiscard]] double cost(const Tally& tally) const;
  [[nodiscard]] Bitset tiles_in(const Model& model) const;
  [[nodiscard]] double value_of(const Result& result, const Source& source) const;

  std::shared_ptr<const Source> source_;
  Goal goal_;
  Genome genome_;
  Topology::Stencils grid_;
  mutable std::mutex measuring_;
};

}  // namespace tilewright

// The search for a sample whose maps meet a goal.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tilewright/generator.hpp"

namespace tilewright {

/// What the maps should be like, on average.
struct Goal {
  Metric metric = Metric::longest_route;
  /// Names, or "tag:NAME". Only `variety` may have none, which stands for all.
  std::vector<std::string> tiles;
  /// In place of the metric. It is called one at a time, though not always from the same thread.
  std::function<double(const Result&)> measure;
  bool minimise = false;
  /// In place of the most or the least.
  std::optional<double> target;
};

struct EvolutionOptions {
  /// Its seed is that of the whole evolution, which its time limit and its threads are for too.
  SearchOptions search;
  int generations = 40;
  /// The new samples in each generation.
  int population = 24;
  /// The most maps that are made from each sample in each generation.
  int maps = 4;
};

/// Generation 0 is the user's own sample. Values are of the metric, and absent where no sample
/// gave maps.
struct Generation {
  int number = 0;
  std::uint64_t solves = 0;    ///< so far
  std::optional<double> best;  ///< the mean over the best sample's maps
  std::optional<double> mean;  ///< over the generation's new samples
};

/// On one line.
std::string to_json(const Generation& generation);

/// One thread uses it at a time. The same inputs and seed give the same samples on any number of
/// threads.
class Evolution {
 public:
  /// Throws an InputError if the generator has no sample, or the goal or the options make no sense.
  Evolution(const Generator& start, Goal goal, EvolutionOptions options = {});
  Evolution(Evolution&&) noexcept;
  Evolution& operator=(Evolution&&) noexcept;
  ~Evolution();

  /// Adds a generation to the history. Returns false, and changes nothing, after the last one, at
  /// the time limit, or if `progress` cancels.
  bool step(const Progress& progress = {});

  [[nodiscard]] const Goal& goal() const;
  [[nodiscard]] std::span<const Generation> history() const;
  /// With the best sample so far.
  [[nodiscard]] Generator best() const;
  /// As .json, the recipe with that sample. As .png, a plot of the history.
  std::vector<std::filesystem::path> save(const std::filesystem::path& path) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tilewright

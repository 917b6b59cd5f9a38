// Many results at a time, each written to its own files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tilewright/continuous.hpp"
#include "tilewright/generator.hpp"
#include "tilewright/input.hpp"
#include "tilewright/result.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// The results of one generator for a row of seeds.
struct Job {
  /// Several results share its threads; its time limit holds for each.
  SearchOptions search;
  /// The seeds count up from the search's.
  std::uint64_t count = 1;
  /// The extension picks the format; .gif is a film of the search. "{seed}" stands for each seed.
  std::vector<std::filesystem::path> outputs;
  int scale = 1;
  /// Makes this part of each seed's world, in place of a whole map.
  std::optional<Rectangle> region;
  /// A .png for the explanation of a result that fails.
  std::optional<std::filesystem::path> explanation;
  /// Also counts the solutions, up to this many.
  std::optional<std::uint64_t> solutions;
  /// What reading the inputs took, which counts toward the first result's time limit.
  double seconds_used = 0;
  /// A .png of the way through each result.
  std::optional<std::filesystem::path> play;
};

/// A samples.xml of Gumin's or Merrell's. What is set here overrides its entries.
struct Batch {
  std::filesystem::path samples;
  std::filesystem::path folder;  ///< made if it is missing
  InputOptions input;
  SearchOptions search;
  /// The search's seed serves only the entries that give none.
  bool keep_entry_seeds = true;
  /// Results for each entry.
  std::optional<std::uint64_t> count;
  int scale = 1;
  /// Writes each result as JSON beside its picture.
  bool results = false;
};

/// The shapes that one example gives for a row of seeds. The rest is as in a Job.
struct ShapeJob {
  std::filesystem::path example;
  ShapeOptions options;
  std::uint64_t count = 1;
  int threads = 0;
  std::vector<std::filesystem::path> outputs;
  int scale = 1;
};

/// What became of one result.
struct Outcome {
  /// In a batch, the entry's place and name.
  std::string entry;
  /// Nothing after bad input or a failed write, which `error` then describes.
  std::optional<Report> report;
  std::string error;
  std::vector<std::filesystem::path> files;  ///< those written
  /// Of a batch's entry, with its first result.
  std::vector<std::string> warnings;
  std::optional<SolutionCount> solutions;
  std::optional<ShapeReport> shapes;  ///< the whole of `report`, in a ShapeJob
};

/// The report on one line, with the entry, the files and the solutions.
std::string to_json(const Outcome& outcome);

/// Its functions are called one at a time, though not always from the same thread.
struct Monitor {
  /// For the work as a whole. Once it is cancelled, no more files are written.
  Progress progress;
  /// In the order of the entries and their seeds, whatever the number of threads.
  std::function<void(const Outcome&)> done;
};

// These go on past a result that fails.
void run_job(const Generator& generator, const Job& job, const Monitor& monitor);
void run_shape_job(const ShapeJob& job, const Monitor& monitor);
void run_batch(const Batch& batch, const Monitor& monitor);

}  // namespace tilewright

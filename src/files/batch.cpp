// The entries of a samples.xml.

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "files/jobs.hpp"
#include "run/internals.hpp"
#include "tilewright/version.hpp"

namespace tilewright {
namespace {

/// An entry can state only these. All the other options are the batch's.
InputOptions input_for(const Batch& batch, const InputOptions& stated) {
  InputOptions options = batch.input;
  const auto take = [&](auto member) {
    if (!(options.*member)) options.*member = stated.*member;
  };
  if (options.size.empty()) options.size = stated.size;
  take(&InputOptions::wrap);
  take(&InputOptions::model);
  take(&InputOptions::n);
  take(&InputOptions::symmetry);
  take(&InputOptions::wrap_input);
  take(&InputOptions::ground);
  take(&InputOptions::subset);
  // The list was written for a program that draws each choice by the weights.
  if (!options.frequencies && !options.likeness) options.frequencies = Frequencies::weighted;
  return options;
}

SearchOptions search_for(const Batch& batch, const BatchEntry& entry) {
  SearchOptions search = batch.search;
  if (batch.keep_entry_seeds) search.seed = entry.seed.value_or(search.seed);
  if (search.order == Order::automatic) search.order = entry.order;
  if (search.block.empty()) search.block = entry.block;
  if (!search.max_choices) search.max_choices = entry.limit;
  return search;
}

std::vector<Destination> outputs_for(const Batch& batch, const BatchEntry& entry,
                                     const std::string& stem) {
  const auto file = [&](const char* extension) { return batch.folder / (stem + extension); };
  std::vector<Destination> outputs{{file(".png"), batch.scale, !entry.black_background}};
  if (batch.results) outputs.push_back({file(".json")});
  if (extension_of(entry.input) == ".txt" && !entry.limit) {
    outputs.push_back({file(".txt")});
  } else if (entry.text_output) {
    outputs.push_back({.path = file(".txt"), .format = &output_format("names.csv")});
  }
  return outputs;
}

/// `number` starts the name of each file, and so keeps apart the entries that share a label.
std::vector<Outcome> run_entry(const Batch& batch, BatchEntry entry,
                               const std::vector<fs::path>& inputs, std::string_view number,
                               int threads, const Progress& progress) {
  const std::string name = fmt::format("{} {}", entry.place, entry.label);
  entry.options = input_for(batch, entry.options);
  SearchOptions search = search_for(batch, entry);
  search.threads = threads;
  const Stopwatch reading;
  std::shared_ptr<const Source> source;
  try {
    const auto load = [&] {
      source = load_source([&] { return load_recipe(entry); }, entry.options,
                           entry.input.parent_path(), inputs);
    };
    const Ending ending = run_within({search.time_limit, [&] { return progress(0); }}, load);
    if (ending != Ending::finished) {
      Report report{.seed = search.seed, .algorithm = algorithm()};
      cut_short(report, ending, search.time_limit);
      return {{.entry = name, .report = report}};
    }
  } catch (const InputError& error) {
    // The entry's name has its place already.
    std::string_view message = error.what();
    if (message.starts_with(entry.place + ": ")) message.remove_prefix(entry.place.size() + 2);
    return {{.entry = name, .error = std::string(message)}};
  }

  double seconds_used = reading.seconds();
  const std::uint64_t count = batch.count.value_or(entry.screenshots);
  std::vector<Outcome> outcomes;
  const Progress entry_progress = [&](double share) {
    return progress((static_cast<double>(outcomes.size()) + share) / static_cast<double>(count));
  };
  for (; outcomes.size() < count && entry_progress(0); ++search.seed) {
    const std::string stem = fmt::format("{} {} {}", number, entry.label, search.seed);
    RunPlan plan{
        .source = source, .options = search, .seconds_used = std::exchange(seconds_used, 0)};
    outcomes.push_back(produce(std::move(plan), {outputs_for(batch, entry, stem)}, entry_progress));
    outcomes.back().entry = name;
  }
  if (!outcomes.empty())
    outcomes.front().warnings = Internals::generator_of(source).warnings(search, Span::map);
  return outcomes;
}

}  // namespace

void run_batch(const Batch& batch, const Monitor& monitor) {
  const std::vector<BatchEntry> entries = load_batch(batch.samples);
  std::error_code error;
  fs::create_directories(batch.folder, error);
  if (error) fail(batch.folder.string(), "cannot make this folder: {}", error.message());

  std::vector inputs{fs::absolute(batch.samples)};
  for (const BatchEntry& entry : entries) {
    if (!entry.input.empty()) inputs.push_back(fs::absolute(entry.input));
  }
  const std::size_t digits = std::to_string(entries.size()).size();
  const Task task = [&](std::uint64_t index, int threads, const Progress& progress) {
    const std::string number = fmt::format("{:0{}}", index + 1, digits);
    return run_entry(batch, entries[index], inputs, number, threads, progress);
  };
  run_in_order(entries.size(), workers_of(batch.search), task, monitor);
}

}  // namespace tilewright

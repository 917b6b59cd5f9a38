#include "evolve.hpp"

#include <fmt/core.h>

#include <optional>
#include <string>

#include "console.hpp"
#include "interrupt.hpp"
#include "tilewright/patience.hpp"

namespace tilewright::cli {
namespace {

std::string value_text(std::optional<double> value) {
  return value ? fmt::format("{:.4g}", *value) : "no map";
}

using Paths = std::vector<std::filesystem::path>;

Paths save_all(const Evolution& evolution, const Paths& outputs) {
  Paths written;
  for (const std::filesystem::path& output : outputs) {
    const Paths files = evolution.save(output);
    written.insert(written.end(), files.begin(), files.end());
  }
  return written;
}

}  // namespace

ExitCode evolve(const Generator& start, const SearchOptions& search, const Arguments& arguments) {
  EvolutionOptions options = arguments.options.evolution;
  options.search = search;
  Goal goal = arguments.options.goal.value_or(Goal{});
  goal.tiles = arguments.options.measured_tiles;
  Evolution evolution(start, goal, options);
  Paths written;
  const InterruptGuard guard;
  const double started = seconds_since_start();
  while (evolution.step([](double /*share*/) { return !interrupted(); })) {
    const Generation& last = evolution.history().back();
    if (last.best) {
      written = save_all(evolution, arguments.outputs);
    }
    if (arguments.json) print(to_json(last) + '\n');
    print_aside(fmt::format("generation {} of {}: best {}, mean {}\n", last.number,
                            options.generations, value_text(last.best), value_text(last.mean)));
  }
  const std::span<const Generation> history = evolution.history();
  if (history.empty() && interrupted()) return ExitCode::gave_up;
  if (history.empty() && search.time_limit &&
      seconds_since_start() - started >= *search.time_limit) {
    Report report;
    cut_short(report, Ending::out_of_time, search.time_limit);
    complain(fmt::format("seed {}: gave up: {}", search.seed, report.message));
    return ExitCode::gave_up;
  }
  if (history.empty() || !history.back().best) {
    complain(fmt::format("seed {}: gave up: no sample gave a map; 'tilewright generate' says why",
                         search.seed));
    return ExitCode::gave_up;
  }
  print_aside(fmt::format("seed {}: from {} to {} in {} solves: {}\n", search.seed,
                          value_text(history.front().best), value_text(history.back().best),
                          history.back().solves, listed(written)));
  return ExitCode::success;
}

}  // namespace tilewright::cli

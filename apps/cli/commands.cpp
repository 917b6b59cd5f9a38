#include "commands.hpp"

#include <exception>
#include <optional>
#include <utility>

#include "base/checkpoint.hpp"
#include "console.hpp"
#include "engine/endings.hpp"
#include "evolve.hpp"
#include "idle_options.hpp"
#include "interrupt.hpp"
#include "options.hpp"
#include "tilewright/tilewright.hpp"

namespace tilewright::cli {
namespace {

const Stopwatch since_start;

SearchOptions seeded_search(const Arguments& arguments) {
  SearchOptions search = arguments.search;
  search.seed = arguments.seed ? *arguments.seed : draw_seed();
  return search;
}

SearchOptions search_for(const Generator& generator, Arguments arguments) {
  if (!arguments.seed) arguments.seed = generator.seed();
  return seeded_search(over_recipe(std::move(arguments), generator.search()));
}

/// The time limit ran out before there was a search to report that.
struct OutOfTime : std::exception {};

/// Runs a part of the command within what the others have left of its time limit.
template <typename Part>
auto in_time(const Arguments& arguments, Part part) {
  std::optional<double> seconds = arguments.search.time_limit;
  if (seconds) *seconds -= since_start.seconds();
  std::optional<decltype(part())> answer;
  const Ending ending =
      run_within({seconds, [] { return !interrupted(); }}, [&] { answer = part(); });
  if (ending != Ending::finished) throw OutOfTime();
  return *std::move(answer);
}

ExitCode report_out_of_time(const Arguments& arguments) {
  Report report{.seed = arguments.seed.value_or(0), .algorithm = algorithm()};
  give_up(report, Ending::out_of_time, arguments.search.time_limit);
  if (arguments.json) print(to_json(report) + '\n');
  complain(arguments.inputs.front().string() + ": gave up: " + report.message);
  return ExitCode::gave_up;
}

Generator load(const Arguments& arguments) {
  InputOptions input = arguments.input;
  // A world's height is the only size that it has, so its region may give that too.
  if (arguments.region && arguments.region->size.size() > 2 && input.size.empty()) {
    input.size = arguments.region->size;
  }
  return in_time(arguments, [&] { return Generator::load(arguments.inputs, input); });
}

void warn(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) complain("warning: " + warning);
}

Span span_of(const Arguments& arguments) {
  return arguments.region ? Span::world : Span::map;
}

ExitCode generate(const Arguments& arguments) {
  const Generator generator = load(arguments);
  const SearchOptions search = search_for(generator, arguments);
  warn(generator.warnings(search, span_of(arguments)));
  const InterruptGuard guard;
  Console console(arguments.inputs.front().string(), arguments.json);
  run_job(generator,
          {.search = search,
           .count = arguments.count.value_or(1),
           .outputs = arguments.outputs,
           .scale = arguments.scale,
           .region = arguments.region,
           .explanation = arguments.explanation,
           .solutions = arguments.solutions,
           .seconds_used = since_start.seconds()},
          console.monitor());
  return console.exit_code();
}

ExitCode check(const Arguments& arguments) {
  const Generator generator = load(arguments);
  warn(generator.warnings({}, span_of(arguments)));
  const Check found = in_time(arguments, [&] {
    return generator.check(arguments.result, {.seed = arguments.seed, .region = arguments.region});
  });
  if (arguments.json) print(to_json(found) + '\n');
  print_aside(to_text(found));
  return found.violations == 0 ? ExitCode::success : ExitCode::violations;
}

ExitCode inspect(const Arguments& arguments) {
  const Generator generator = load(arguments);
  for (const std::filesystem::path& output : arguments.outputs) {
    const InterruptGuard guard;
    print_aside(
        "wrote " +
        listed(in_time(arguments, [&] { return generator.save_rules(output, arguments.scale); })) +
        '\n');
  }
  const Summary summary = in_time(arguments, [&] { return generator.inspect(); });
  print(arguments.json ? to_json(summary) + '\n' : to_text(summary));
  return ExitCode::success;
}

ExitCode evolve_inputs(const Arguments& arguments) {
  const Generator generator = load(arguments);
  SearchOptions search = search_for(generator, arguments);
  warn(generator.warnings(search, Span::map));
  if (search.time_limit != arguments.search.time_limit) {
    warn({"the recipe's 'time_limit' is for one map; give --time-limit for a whole evolution"});
    search.time_limit.reset();
  }
  return evolve(generator, search, arguments);
}

ExitCode batch(const Arguments& arguments) {
  const InterruptGuard guard;
  Console console(arguments.inputs.front().string(), arguments.json);
  run_batch({.samples = arguments.inputs.front(),
             .folder = arguments.outputs.front(),
             .input = arguments.input,
             .search = seeded_search(arguments),
             .keep_entry_seeds = !arguments.seed,
             .count = arguments.count,
             .scale = arguments.scale,
             .results = arguments.results},
            console.monitor());
  return console.exit_code();
}

ExitCode continuous(const Arguments& arguments) {
  const InterruptGuard guard;
  Console console(arguments.inputs.front().string(), arguments.json);
  ShapeOptions options = arguments.shapes;
  options.seed = seeded_search(arguments).seed;
  options.time_limit = arguments.search.time_limit;
  run_shape_job({.example = arguments.inputs.front(),
                 .options = options,
                 .count = arguments.count.value_or(1),
                 .threads = arguments.search.threads,
                 .outputs = arguments.outputs,
                 .scale = arguments.scale},
                console.monitor());
  return console.exit_code();
}

}  // namespace

ExitCode run_command(const Arguments& arguments) try {
  warn(idle_options(arguments));
  switch (arguments.command) {
    case Command::generate:
    case Command::world:
      return generate(arguments);
    case Command::check:
      return check(arguments);
    case Command::inspect:
      return inspect(arguments);
    case Command::batch:
      return batch(arguments);
    case Command::evolve:
      return evolve_inputs(arguments);
    case Command::continuous:
      return continuous(arguments);
  }
  throw InternalError("unknown command");
} catch (const OutOfTime&) {
  return report_out_of_time(arguments);
}

}  // namespace tilewright::cli

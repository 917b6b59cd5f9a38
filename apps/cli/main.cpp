// Each command reads its inputs, and hands them to the library's public interface.
#include <csignal>
#include <exception>
#include <new>
#include <optional>
#include <utility>

#include "arguments.hpp"
#include "console.hpp"
#include "evolve.hpp"
#include "idle_options.hpp"
#include "interrupt.hpp"
#include "tilewright/tilewright.hpp"

namespace tilewright::cli {
namespace {

SearchOptions seeded(SearchOptions search, std::optional<std::uint64_t> seed) {
  search.seed = seed ? *seed : draw_seed();
  return search;
}

SearchOptions search_for(const Generator& generator, const Arguments& arguments) {
  const std::optional<std::uint64_t> seed = arguments.options.seed;
  return seeded(search_over(generator.search(), arguments), seed ? seed : generator.seed());
}

/// The time limit ran out before there was a search to report that.
struct OutOfTime : std::exception {};

/// Runs a part of the command within what the others have left of its time limit.
template <typename Part>
auto in_time(const Arguments& arguments, Part part) {
  std::optional<double> seconds = arguments.options.search.time_limit;
  if (seconds) *seconds -= seconds_since_start();
  std::optional<decltype(part())> answer;
  const Ending ending =
      run_within({seconds, [] { return !interrupted(); }}, [&] { answer = part(); });
  if (ending != Ending::finished) throw OutOfTime();
  return *std::move(answer);
}

ExitCode report_out_of_time(const Arguments& arguments) {
  Report report{.seed = arguments.options.seed.value_or(0), .algorithm = algorithm()};
  cut_short(report, Ending::out_of_time, arguments.options.search.time_limit);
  if (arguments.json) print(to_json(report) + '\n');
  complain(arguments.inputs.front().string() + ": gave up: " + report.message);
  return ExitCode::gave_up;
}

Generator load(const Arguments& arguments) {
  InputOptions input = arguments.options.input;
  // A world's height is the only size that it has, so its region may give that too.
  if (arguments.options.region && arguments.options.region->size.size() > 2 && input.size.empty()) {
    input.size = arguments.options.region->size;
  }
  return in_time(arguments, [&] { return Generator::load(arguments.inputs, input); });
}

void warn(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) complain("warning: " + warning);
}

Span span_of(const Arguments& arguments) {
  return arguments.options.region ? Span::world : Span::map;
}

ExitCode generate(const Arguments& arguments) {
  const Generator generator = load(arguments);
  const SearchOptions search = search_for(generator, arguments);
  warn(generator.warnings(search, span_of(arguments)));
  const InterruptGuard guard;
  Console console(arguments.inputs.front().string(), arguments.json);
  run_job(generator,
          {.search = search,
           .count = arguments.options.count.value_or(1),
           .outputs = arguments.outputs,
           .scale = arguments.options.scale,
           .region = arguments.options.region,
           .explanation = arguments.options.explanation,
           .solutions = arguments.options.solutions,
           .seconds_used = seconds_since_start(),
           .play = arguments.options.play},
          console.monitor());
  return console.exit_code();
}

ExitCode check(const Arguments& arguments) {
  const Generator generator = load(arguments);
  warn(generator.warnings({}, span_of(arguments)));
  const Options& options = arguments.options;
  const CheckOptions made{options.seed, options.region, options.constraints_only};
  if (options.play) {
    const InterruptGuard guard;
    const std::vector<std::filesystem::path> files = in_time(arguments, [&] {
      return generator.save_play(arguments.result, *options.play, made, options.scale);
    });
    if (files.empty()) warn({"--play draws nothing, since this result cannot be played"});
    if (!files.empty()) print_aside("wrote " + listed(files) + '\n');
  }
  const Check found = in_time(arguments, [&] { return generator.check(arguments.result, made); });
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
        listed(in_time(arguments,
                       [&] { return generator.save_rules(output, arguments.options.scale); })) +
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
  if (search.time_limit != arguments.options.search.time_limit) {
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
             .input = arguments.options.input,
             .search = seeded(arguments.options.search, arguments.options.seed),
             .keep_entry_seeds = !arguments.options.seed,
             .count = arguments.options.count,
             .scale = arguments.options.scale,
             .results = arguments.options.results},
            console.monitor());
  return console.exit_code();
}

ExitCode continuous(const Arguments& arguments) {
  const InterruptGuard guard;
  Console console(arguments.inputs.front().string(), arguments.json);
  ShapeOptions options = arguments.options.shapes;
  options.seed = seeded(arguments.options.search, arguments.options.seed).seed;
  run_shape_job({.example = arguments.inputs.front(),
                 .options = options,
                 .count = arguments.options.count.value_or(1),
                 .threads = arguments.options.search.threads,
                 .outputs = arguments.outputs,
                 .scale = arguments.options.scale},
                console.monitor());
  return console.exit_code();
}

ExitCode run_command(const Arguments& arguments) try {
  warn(idle_options(arguments));
  switch (arguments.command) {
    case Purpose::generate:
    case Purpose::world:
      return generate(arguments);
    case Purpose::check:
      return check(arguments);
    case Purpose::inspect:
      return inspect(arguments);
    case Purpose::batch:
      return batch(arguments);
    case Purpose::evolve:
      return evolve_inputs(arguments);
    case Purpose::continuous:
      return continuous(arguments);
    default:
      throw InternalError("unknown command");
  }
} catch (const OutOfTime&) {
  return report_out_of_time(arguments);
}

ExitCode run(int argc, const char* const* argv) {
  try {
    const std::optional<Arguments> arguments = parse_arguments(argc, argv);
    return arguments ? run_command(*arguments) : ExitCode::success;
  } catch (const InputError& error) {
    complain(error.what());
    return ExitCode::bad_input;
  } catch (const std::bad_alloc&) {
    complain("gave up: out of memory; try a smaller --size or --scale, or fewer --threads");
    return ExitCode::gave_up;
  } catch (const std::exception& error) {
    complain(std::string("internal error, a fault in Tilewright and not in your input: ") +
             error.what());
    return ExitCode::internal_error;
  }
}

}  // namespace
}  // namespace tilewright::cli

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // Standard output may be a file too, and a write past its size limit is then an ordinary failure.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  return static_cast<int>(tilewright::cli::run(argc, argv));
}

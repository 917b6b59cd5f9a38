#include "commands.hpp"

#include <utility>

#include "console.hpp"
#include "evolve.hpp"
#include "interrupt.hpp"
#include "options.hpp"
#include "tilewright/tilewright.hpp"

namespace tilewright::cli {
namespace {

SearchOptions seeded_search(const Arguments& arguments) {
  SearchOptions search = arguments.search;
  search.seed = arguments.seed ? *arguments.seed : draw_seed();
  return search;
}

SearchOptions search_for(const Generator& generator, Arguments arguments) {
  if (!arguments.seed) arguments.seed = generator.seed();
  return seeded_search(over_recipe(std::move(arguments), generator.search()));
}

Generator load(const Arguments& arguments) {
  InputOptions input = arguments.input;
  // A world's height is the only size that it has, so its region may give that too.
  if (arguments.region && arguments.region->size.size() > 2 && input.size.empty()) {
    input.size = arguments.region->size;
  }
  return Generator::load(arguments.inputs, input);
}

ExitCode generate(const Arguments& arguments) {
  const Generator generator = load(arguments);
  for (const std::string& warning : generator.warnings()) complain("warning: " + warning);
  const InterruptGuard guard;
  Console console(arguments.inputs.front().string(), arguments.json);
  run_job(generator,
          {.search = search_for(generator, arguments),
           .count = arguments.count.value_or(1),
           .outputs = arguments.outputs,
           .scale = arguments.scale,
           .region = arguments.region,
           .explanation = arguments.explanation,
           .solutions = arguments.solutions},
          console.monitor());
  return console.exit_code();
}

ExitCode check(const Arguments& arguments) {
  const Generator generator = load(arguments);
  const Check found = generator.check(
      arguments.result,
      {.seed = arguments.seed ? arguments.seed : generator.seed(), .region = arguments.region});
  if (arguments.json) print(to_json(found) + '\n');
  print_aside(to_text(found));
  return found.violations == 0 ? ExitCode::success : ExitCode::violations;
}

ExitCode inspect(const Arguments& arguments) {
  const Generator generator = load(arguments);
  for (const std::filesystem::path& output : arguments.outputs) {
    const InterruptGuard guard;
    generator.save_rules(output, arguments.scale);
  }
  const Summary summary = generator.inspect();
  print(arguments.json ? to_json(summary) + '\n' : to_text(summary));
  return ExitCode::success;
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

ExitCode run_command(const Arguments& arguments) {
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
      return evolve(load(arguments), seeded_search(arguments), arguments);
    case Command::continuous:
      return continuous(arguments);
  }
  throw InternalError("unknown command");
}

}  // namespace tilewright::cli

#include "arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <span>

#include "help.hpp"
#include "tilewright/error.hpp"
#include "tilewright/version.hpp"

namespace tilewright::cli {
namespace {

/// The files that a command takes without an option's name, and with -o.
struct CommandEntry {
  Purpose command;
  const char* name;
  const char* about;
  const char* footer;
  const char* output = nullptr;
  const char* about_output = nullptr;
  const char* input = "INPUT";
  const char* about_input = "A recipe, or bare files";
};

constexpr const char* about_out = "Its extension picks the format; {seed} stands for the seed";

constexpr auto commands = std::to_array<CommandEntry>({
    {Purpose::generate, "generate", "Make a map, a texture or a model in which every piece fits",
     help::generate, "OUT", about_out},
    {Purpose::world, "world", "Make any part of an endless world", help::world, "OUT", about_out},
    {Purpose::check, "check", "Verify a result, made by anyone, against the rules", help::check},
    {Purpose::inspect, "inspect", "Show what was learnt, and what is wrong with it", help::inspect,
     "OUT", "A contact sheet of the tiles or patterns (.png), or the rules as a recipe (.json)"},
    {Purpose::batch, "batch", "Run a samples.xml of Gumin's or Merrell's", help::batch, "FOLDER",
     "Made if it is missing", "SAMPLES.xml", "In Gumin's dialect or Merrell's"},
    {Purpose::evolve, "evolve", "Search for the small sample whose maps meet a goal", help::evolve,
     "OUT", "The recipe with the best sample (.json), or a plot of the generations (.png)"},
    {Purpose::continuous, "continuous", "Grow new shapes from one polygon or closed mesh",
     help::continuous, "OUT", about_out, "EXAMPLE", "An .svg, .obj, .gltf or .glb file"},
});

void declare_files(CLI::App& app, const CommandEntry& entry, Arguments& arguments) {
  const bool batch = entry.command == Purpose::batch;
  if (entry.command == Purpose::check) {
    app.add_option("RESULT", arguments.result, "The result to verify")->type_name("")->required();
  }
  CLI::Option* inputs = app.add_option(entry.input, arguments.inputs, entry.about_input);
  inputs->type_name("")->required();
  if (batch || entry.command == Purpose::continuous) inputs->expected(1)->allow_extra_args(false);
  if (entry.output == nullptr) return;
  // Each use takes one path, so that an input may follow it.
  CLI::Option* outputs = app.add_option("-o,--output", arguments.outputs, entry.about_output);
  outputs->type_name(entry.output)->allow_extra_args(false);
  if (batch) outputs->expected(1);
}

std::vector<std::string_view> names_of(const CommandOption& option) {
  const std::string_view all = option.flags;
  const std::size_t comma = all.find(',');
  if (comma == std::string_view::npos) return {all};
  return {all.substr(0, comma), all.substr(comma + 1)};
}

/// Declaring every option would take a good part of a small run's time.
bool is_needed(const CommandOption& option, std::span<const char* const> words) {
  const std::vector<std::string_view> names = names_of(option);
  return std::ranges::any_of(words, [&](std::string_view word) {
    return word.starts_with("-h") || word.starts_with("--help") ||
           word.starts_with(names.front()) || word.starts_with(names.back());
  });
}

void declare(CLI::App& app, const CommandOption& option, Arguments& arguments) {
  const auto take = [&arguments, flags = option.flags](const std::string& text) {
    arguments.given.emplace_back(flags, text);
    set_option(arguments.options, arguments.command, flags, text);
  };
  const std::string flags(option.flags);
  CLI::Option* declared = option.value.empty()
                              ? app.add_flag_callback(
                                    flags, [take] { take(""); }, option.about)
                              : app.add_option_function<std::string>(flags, take, option.about)
                                    ->type_name(std::string(option.value));
  // These two take a search's options, unlisted, so that one list serves for every command.
  const bool searches =
      arguments.command != Purpose::check && arguments.command != Purpose::inspect;
  declared->trigger_on_parse()->group(
      std::string(searches || option.heading != "Search" ? option.heading : ""));
}

/// Fails, with a suggestion, on the first word that looks like an option and is none.
void check_options(const CLI::App& command, const std::vector<CommandOption>& options) {
  std::vector<std::string_view> known{"--help", "--json"};
  if (command.get_option_no_throw("--output") != nullptr) known.emplace_back("--output");
  for (const CommandOption& option : options) known.push_back(names_of(option).front());
  for (const std::string& word : command.remaining()) {
    if (!word.starts_with("--") || word == "--") continue;
    index_named(word.substr(0, word.find('=')), known, command.get_name(), "option");
  }
}

/// Fails, with a suggestion, if the first word is neither an option nor a command.
void check_command(std::string_view word) {
  if (word.starts_with('-')) return;
  std::array<std::string_view, commands.size()> known;
  std::ranges::transform(commands, known.begin(), &CommandEntry::name);
  index_named(word, known, "", "command");
}

/// What depends on the command, or on other options.
void check_required(const Arguments& arguments) {
  const Purpose command = arguments.command;
  if (command == Purpose::world && !arguments.options.region) throw CLI::RequiredError("--region");
  if (command == Purpose::continuous && arguments.options.shapes.size.empty()) {
    throw CLI::RequiredError("--size");
  }
  if (command == Purpose::evolve && !arguments.options.goal) {
    throw CLI::RequiredError("One of --maximise, --minimise and --target");
  }
  if (arguments.options.region && arguments.options.input.wrap) {
    throw CLI::ValidationError("--wrap", "a world has no edges to meet");
  }
  const auto last = [&](std::string_view name) {
    const auto& given = arguments.given;
    const auto found = std::find_if(given.rbegin(), given.rend(),
                                    [&](const auto& one) { return one.first == name; });
    return found == given.rend() ? std::string() : found->second;
  };
  if (!last("--scan").empty() && !last("--order").empty() && last("--order") != "scanline") {
    throw CLI::ValidationError("--scan", "this is for scanlines, not --order " + last("--order"));
  }
  const bool writes = command != Purpose::check && command != Purpose::inspect;
  if (writes && arguments.outputs.empty() && !arguments.options.solutions &&
      !arguments.options.play) {
    throw CLI::RequiredError("-o");
  }
}

}  // namespace

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
  const std::string_view first = argc > 1 ? argv[1] : "-";
  check_command(first);

  Arguments arguments;
  CLI::App app(help::about, "tilewright");
  app.set_version_flag("--version", fmt::format("tilewright {}", version()));
  app.require_subcommand(1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.footer(help::program);
  const CLI::App* chosen = &app;
  const std::span words(argv, static_cast<std::size_t>(argc));
  std::vector<CommandOption> options;
  for (const CommandEntry& entry : commands) {
    CLI::App& command = *app.add_subcommand(entry.name, entry.about)->group("Commands");
    if (entry.name != first) continue;
    chosen = &command;
    arguments.command = entry.command;
    command.footer(entry.footer);
    declare_files(command, entry, arguments);
    command.add_flag("--json", arguments.json, "Prints JSON: a line for each result or generation");
    options = options_of(entry.command);
    for (const CommandOption& option : options) {
      if (is_needed(option, words)) declare(command, option, arguments);
    }
  }

  try {
    app.parse(argc, argv);
    check_required(arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    check_options(*chosen, options);
    throw InputError(fmt::format("{}; see 'tilewright {}--help'", error.what(),
                                 chosen == &app ? "" : fmt::format("{} ", first)));
  }
  return arguments;
}

SearchOptions search_over(const SearchOptions& of_recipe, const Arguments& arguments) {
  Options options{.search = of_recipe};
  for (const auto& [flags, text] : arguments.given)
    set_option(options, arguments.command, flags, text);
  return options.search;
}

}  // namespace tilewright::cli

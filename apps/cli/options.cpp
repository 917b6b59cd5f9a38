#include "options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <type_traits>

#include "engine/names.hpp"
#include "tilewright/error.hpp"

namespace tilewright::cli {
namespace {

using Text = const std::string&;
using Take = decltype(Option::take);

/// CLI11's own conversion reads 010 as octal, and lets -1 wrap round to the largest seed.
template <typename Number>
Number parse_number(Text text, Text place, Number least, Number most) {
  Number value{};
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last || !(value >= least && value <= most)) {
    throw InputError(fmt::format("{}: '{}' is not a {}number from {} to {}", place, text,
                                 std::is_integral_v<Number> ? "whole " : "", least, most));
  }
  return value;
}

template <typename Number, typename Target>
Take number(Target& target, Number least = 0, Number most = std::numeric_limits<Number>::max()) {
  return [=, &target](Text text, Text place) { target = parse_number(text, place, least, most); };
}

template <typename Target>
Take set(Target& target, bool setting = true) {
  return [&target, setting](Text, Text) { target = setting; };
}

template <typename Target>
Take word(Target& target) {
  return [&target](Text text, Text place) {
    if (text.empty()) throw InputError(place + ": the value is empty");
    target = text;
  };
}

Take sizes(std::vector<std::int64_t>& target) {
  return [&target](Text text, Text place) { target = size_named(text, place); };
}

std::vector<int> sides_named(Text text, Text place) {
  std::vector<int> sides;
  for (const std::int64_t side : size_named(text, place)) {
    sides.push_back(parse_number(std::to_string(side), place, 0, std::numeric_limits<int>::max()));
  }
  return sides;
}

Take window(std::optional<WindowSize>& target) {
  return [&target](Text text, Text place) { target.emplace(sides_named(text, place)); };
}

template <typename Enum, typename Target>
Option choice(Text name, Text about, Target& target) {
  return {name, "NAME", fmt::format("{}: {}", about, fmt::join(names<Enum>(), ", ")),
          [&target](Text text, Text place) { target = named<Enum>(text, place); }};
}

OptionGroup main_options(Arguments& arguments) {
  const Command command = arguments.command;
  std::vector<Option> list;
  if (command == Command::world) {
    list.push_back(
        {"--region", "X,Y,WxH[xD]", "The part to make; X and Y may be negative",
         [&](Text text, Text place) { arguments.region = rectangle_named(text, place); }});
  }
  list.push_back(
      {"--json", "", "Prints the report as JSON, a line for each result", set(arguments.json)});
  if (command == Command::check) {
    list.push_back(
        {"--region", "X,Y,WxH[xD]", "The part of a world that the result is",
         [&](Text text, Text place) { arguments.region = rectangle_named(text, place); }});
    return {"Options", list};
  }
  list.push_back(
      {"--scale", "N", "Makes pictures N times as large", number(arguments.scale, 1, 256)});
  if (command == Command::batch) {
    list.push_back(
        {"--results", "", "Writes each result as JSON beside its picture", set(arguments.results)});
  }
  if (command == Command::generate) {
    list.push_back(
        {"--explain", "WHY.png", "If it fails, draws where and why", word(arguments.explanation)});
    list.push_back({"--solutions", "N", "Counts the distinct solutions, up to N",
                    number<std::uint64_t>(arguments.solutions, 1)});
  }
  return {"Options", list};
}

OptionGroup rule_options(InputOptions& input) {
  return {
      "Rules",
      {{"--size", "WxH[xD]", "Cells; for the overlapping model, pixels", sizes(input.size)},
       {"--wrap", "", "The output's opposite edges meet", set(input.wrap)},
       choice<ModelType>("--model", "How a sample is learnt", input.model),
       {"-n", "N|WxH[xD]", "The size of an overlapping pattern", window(input.n)},
       {"--symmetry", "1..8", "How many turns and mirror images of a sample count; 12 on hexagons",
        number(input.symmetry, 1, 12)},
       {"--no-wrap-input", "", "The sample's opposite edges do not meet",
        set(input.wrap_input, false)},
       {"--ground", "", "The sample's ground lies along the bottom, and only there",
        set(input.ground)},
       {"--subset", "NAME", "A subset of Gumin's tile set, or a Wang set", word(input.subset)}}};
}

OptionGroup art_options(InputOptions& input) {
  return {
      "Rules from art",
      {{"--tile-size", "W[xH]", "Cuts a picture into tiles", sizes(input.tile_size)},
       {"--margin", "PIXELS", "Round that picture", number<int>(input.margin)},
       {"--spacing", "PIXELS", "Between its tiles", number<int>(input.spacing)},
       {"--sheet", "", "It is a sheet of tiles, to be fitted by their edges", set(input.sheet)},
       {"--no-sheet", "", "It is a level, to learn from", set(input.sheet, false)},
       {"--tolerance", "0..1", "How far two edges may differ and still fit",
        number(input.tolerance, 0.0, 1.0)},
       {"--colours,--colors", "K", "Reduces the samples to K colours", number(input.colours, 1)}}};
}

OptionGroup steering_options(InputOptions& input) {
  const Take reroll = [&input](Text text, Text place) {
    if (is_rectangle_name(text)) {
      input.reroll.push_back(rectangle_named(text, place));
    } else {
      if (input.reroll_mask) throw InputError(place + ": only one mask can be rolled again");
      input.reroll_mask = text;
    }
  };
  return {
      "Steering",
      {{"--complete", "PARTIAL", "Keeps what this result has decided, and fills the rest",
        word(input.complete)},
       {"--reroll", "X,Y,WxH|MASK.png", "A part of PARTIAL to roll again; boxes may repeat",
        reroll},
       {"--mask", "MASK.png", "The output's outline", word(input.mask)},
       {"--likeness", "0..1", "From more new to more faithful to the samples: 0.5 by default",
        number(input.likeness, 0.0, 1.0)},
       choice<Frequencies>("--frequencies", "Plain choice, or steered to the samples or weights",
                           input.frequencies),
       {"--algorithm", "N", "Gives the cells that a seed gave under this number in a report",
        number<int>(input.algorithm)}}};
}

OptionGroup search_options(Arguments& arguments) {
  SearchOptions& search = arguments.search;
  const Take scan = [&search](Text text, Text place) {
    search.scan = scan_named(text, place);
    search.order = Order::scanline;
  };
  const Take block = [&search](Text text, Text place) { search.block = sides_named(text, place); };
  return {
      "Search",
      {{"--seed", "S", "Without it one is drawn, and printed",
        number<std::uint64_t>(arguments.seed)},
       {"--count", "N", "N results, with the seeds S to S+N-1",
        number<std::uint64_t>(arguments.count, 1)},
       choice<Order>("--order", "Which cell is settled next", search.order),
       {"--scan", "AXIS", "Settle in lines along x, y, z or w; -x starts from the end", scan},
       choice<OnConflict>("--on-conflict", "After a contradiction", search.on_conflict),
       {"--block", "WxH[xD]", "The size of a block; 0 on an axis is automatic", block},
       {"--overlap", "N", "The cells that neighbouring blocks share", number<int>(search.overlap)},
       {"--background", "TILE|FILE", "What blocks start from: a tile, or a result that wraps",
        word(arguments.input.background)},
       {"--time-limit", "SECONDS", "For each result; without it, a budget of work applies",
        number(search.time_limit, 1e-6, most_seconds)},
       {"--threads", "N", "Never changes the cells; 0, the default, is all processors",
        number(search.threads, 0, most_threads)},
       choice<Instructions>("--instructions", "Never changes the cells", search.instructions)}};
}

OptionGroup evolve_options(Arguments& arguments) {
  const auto aim = [&arguments](Text metric, Text place) -> Goal& {
    if (arguments.goal) throw InputError(place + ": there is a goal already, and only one can be");
    return arguments.goal.emplace(Goal{named<Metric>(metric, place)});
  };
  const Take target = [aim](Text text, Text place) {
    constexpr double most = 1e9;
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos) throw InputError(place + ": give METRIC=VALUE, as in share=0.4");
    aim(text.substr(0, sign), place).target = parse_number(text.substr(sign + 1), place, 0.0, most);
  };
  EvolutionOptions& effort = arguments.evolution;
  return {
      "Options",
      {{"--maximise,--maximize", "METRIC", fmt::format("{}", fmt::join(names<Metric>(), ", ")),
        aim},
       {"--minimise,--minimize", "METRIC", "The same, but the least is best",
        [aim](Text text, Text place) { aim(text, place).minimise = true; }},
       {"--target", "METRIC=VALUE", "The same, but the nearest is best", target},
       {"--tiles", "SELECTOR", "The tiles that are measured: a name or tag:NAME; it may repeat",
        [&](Text text, Text) { arguments.tiles.push_back(text); }},
       {"--generations", "N", "40 by default", number(effort.generations, 1)},
       {"--population", "N", "New samples in each generation: 24", number(effort.population, 1)},
       {"--maps", "N", "Made from each sample in each generation: 4", number(effort.maps, 1)},
       {"--json", "", "Prints a line of JSON for each generation", set(arguments.json)}}};
}

OptionGroup shape_options(ShapeOptions& shapes) {
  constexpr double longest = 1e9;
  const Take lengths = [&shapes](Text text, Text place) {
    shapes.size.clear();
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
      end = text.find_first_of("xX", start);
      shapes.size.push_back(parse_number(text.substr(start, end - start), place, 0.0, longest));
    }
  };
  return {
      "Shapes",
      {{"--size", "WxH[xD]", "In the example's units; D is upward", lengths},
       {"--spacing", "LENGTH", "Between parallel planes; by default a third of the example",
        number(shapes.spacing, 0.0, longest)},
       {"--density", "0..1", "The share to fill: 0.3 by default", number(shapes.density, 0.0, 1.0)},
       {"--ground", "", "Stands every shape on the bottom", set(shapes.ground)}}};
}

OptionGroup only(OptionGroup group, const std::vector<std::string_view>& names) {
  std::erase_if(group.options,
                [&](const Option& option) { return std::ranges::count(names, option.names) == 0; });
  return group;
}

}  // namespace

std::vector<OptionGroup> options_for(Arguments& arguments) {
  if (arguments.command == Command::continuous) {
    return {main_options(arguments), shape_options(arguments.shapes),
            only(search_options(arguments), {"--seed", "--count", "--time-limit", "--threads"})};
  }
  const bool evolves = arguments.command == Command::evolve;
  std::vector groups{evolves ? evolve_options(arguments) : main_options(arguments),
                     rule_options(arguments.input), art_options(arguments.input),
                     steering_options(arguments.input), search_options(arguments)};
  if (evolves) {
    std::erase_if(groups.back().options, [](const Option& one) { return one.names == "--count"; });
  }
  // They are taken, unlisted, so that one list of options serves for every command.
  if (arguments.command == Command::check || arguments.command == Command::inspect) {
    groups.back().heading.clear();
  }
  return groups;
}

Arguments over_recipe(Arguments arguments, const SearchOptions& search) {
  arguments.search = search;
  const std::vector<Option> options = search_options(arguments).options;
  for (const auto& [names, text] : arguments.given) {
    const auto option = std::ranges::find(options, names, &Option::names);
    if (option != options.end()) option->take(text, names);
  }
  return arguments;
}

}  // namespace tilewright::cli

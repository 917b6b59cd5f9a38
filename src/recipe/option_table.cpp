// Every option of the command and of the calls that take JSON. A new one needs only a row here.
#include "recipe/option_table.hpp"

#include "recipe/reader.hpp"
#include "text/text.hpp"

#include <utility>

namespace tilewright {
namespace {

using enum Purpose;
using Node = const JsonNode&;
using To = Options&;

constexpr bool number = true;
constexpr int most_threads = 4096;
constexpr int most_scale = 256;
constexpr double most_seconds = 365 * 24 * 3600;
constexpr double most_measure = 1e9;

// All these commands take the same options, so that one list of them serves for each.
constexpr Purposes on_rules = for_any_of({generate, world, check, inspect, batch, evolve});
constexpr Purposes on_input = on_rules | for_any_of({new_generator});
constexpr Purposes on_world = for_any_of({new_generator, new_world});
constexpr Purposes on_machine = on_rules | on_world | for_any_of({new_search});
// A recipe has only what bears on the cells.
constexpr Purposes on_search = on_machine | for_any_of({recipe_search});
constexpr Purposes on_shapes = for_any_of({continuous, new_shapes});
constexpr Purposes on_goal = for_any_of({evolve, new_evolution});

// The readers of values. Each takes JSON's own form, and the command line's text.

double number_within(Node node, double least, double most) {
  if (node.is<double>() && node.number() >= least && node.number() <= most) return node.number();
  node.expected(fmt::format("a number from {} to {}", least, most));
}

/// Text that is not empty.
const std::string& word_of(Node node) {
  if (node.text().empty()) node.expected("text that is not empty");
  return node.text();
}

/// 16, [40, 28] or "40x28"
std::vector<std::int64_t> sizes_of(Node node) {
  if (node.is<std::string>()) return parse_size(node.text(), node.place());
  std::vector<std::int64_t> sizes;
  for (Node side : node.one_or_more()) sizes.push_back(side.integer(0));
  if (sizes.empty() || sizes.size() > max_dims) node.expected("from one to four sizes");
  return sizes;
}

/// "8,16,64x48" or [8, 16, 64, 48]. With an odd number, as for a world, the last is a height.
Rectangle rectangle_of(Node node) {
  if (node.is<std::string>()) return rectangle_named(node.text(), node.place());
  const std::vector<JsonNode> numbers = node.items();
  if (numbers.size() < 2) node.expected("a corner and a size, such as [8, 16, 64, 48]");
  Rectangle rectangle;
  for (Node item : numbers) {
    (rectangle.at.size() < numbers.size() / 2 ? rectangle.at : rectangle.size)
        .push_back(item.wide_integer<std::int64_t>());
  }
  return rectangle;
}

/// A rectangle, a mask's path, or a list of those.
void read_reroll(Node node, Options& options) {
  const std::vector<JsonNode> parts = node.one_or_more();
  const bool one_rectangle = !parts.empty() && parts.front().is<double>();
  for (Node part : one_rectangle ? std::vector{node} : parts) {
    if (part.is<std::string>() && !is_rectangle_name(part.text())) {
      if (options.input.reroll_mask) fail(part.place(), "only one mask can be rolled again");
      options.input.reroll_mask = path_named(part.text());
    } else {
      options.input.reroll.push_back(rectangle_of(part));
    }
  }
}

std::vector<int> sides_of(Node node) {
  std::vector<int> sides;
  for (const std::int64_t side : sizes_of(node)) {
    if (!std::in_range<int>(side)) node.expected("a smaller size");
    sides.push_back(static_cast<int>(side));
  }
  return sides;
}

/// [80, 12.5] or "80x12.5"
std::vector<double> lengths_of(Node node) {
  std::vector<double> lengths;
  if (!node.is<std::string>()) {
    for (Node length : node.items()) lengths.push_back(length.number());
    return lengths;
  }
  const std::string lower = lower_case(node.text());
  for (const std::string_view part : split_at(lower, 'x')) {
    const std::optional<double> length = parse_number(part);
    if (!length) node.expected("a size such as 80x80x12");
    lengths.push_back(*length);
  }
  return lengths;
}

void read_scan(Node node, To options) {
  std::string_view name = node.text();
  if (name.starts_with('+')) name.remove_prefix(1);
  const auto index = static_cast<int>(index_named(name, spellings::scans, node.place()));
  options.search.scan = {index / 2, index % 2 == 1};
  options.search.order = Order::scanline;
}

void read_time_limit(Node node, To options) {
  options.shapes.time_limit = options.search.time_limit = number_within(node, 1e-6, most_seconds);
}

Goal& goal_of(To options) {
  return options.goal ? *options.goal : options.goal.emplace();
}

Goal& new_goal(Node node, std::string_view metric, To options) {
  if (options.goal) fail(node.place(), "there is a goal already, and only one can be");
  return options.goal.emplace(
      Goal{static_cast<Metric>(index_named(metric, spellings::metrics, node.place()))});
}

void read_target(Node node, To options) {
  const std::string_view text = node.text();
  const std::size_t sign = text.find('=');
  const std::optional<double> value =
      sign == std::string_view::npos ? std::nullopt : parse_number(text.substr(sign + 1));
  if (!value || *value < 0 || *value > most_measure) {
    node.expected(
        fmt::format("METRIC=VALUE, as in share=0.4, with a value from 0 to {}", most_measure));
  }
  new_goal(node, text.substr(0, sign), options).target = value;
}

void read_measured_tiles(Node node, To options) {
  for (std::string& word : node.labels()) options.measured_tiles.push_back(std::move(word));
}

constexpr auto outputs = std::to_array<OptionRow>({
    {for_any_of({world, check, new_check}), "region", "--region", "X,Y,WxH[xD]",
     "The part of a world; X and Y may be negative",
     [](Node n, To o) { o.region = rectangle_of(n); }},
    {for_any_of({generate, world, check, inspect, batch, continuous}), "", "--scale", "N",
     "Makes pictures N times as large", [](Node n, To o) { o.scale = n.integer(1, most_scale); },
     number},
    {for_any_of({batch}), "", "--results", "", "Writes each result as JSON beside its picture",
     [](Node, To o) { o.results = true; }},
    {for_any_of({generate}), "", "--explain", "WHY.png", "If it fails, draws where and why",
     [](Node n, To o) { o.explanation = path_named(word_of(n)); }},
    {for_any_of({generate, check}), "", "--play", "WAY.png",
     "Draws where a player gets to, and the shortest way",
     [](Node n, To o) { o.play = path_named(word_of(n)); }},
    {for_any_of({check, new_check}), "constraints_only", "--constraints-only", "",
     "Allows any size, and any tile beside any other",
     [](Node n, To o) { o.constraints_only = n.boolean(); }},
    {for_any_of({generate}), "", "--solutions", "N", "Counts the distinct solutions, up to N",
     [](Node n, To o) { o.solutions = n.wide_integer<std::uint64_t>(1); }},
});

constexpr auto goals = std::to_array<OptionRow>({
    {for_any_of({evolve}), "", "--maximise,--maximize", "METRIC", "The most is best",
     [](Node n, To o) { new_goal(n, n.text(), o); }, !number, spellings::metrics},
    {for_any_of({evolve}), "", "--minimise,--minimize", "METRIC", "The least is best",
     [](Node n, To o) { new_goal(n, n.text(), o).minimise = true; }},
    {for_any_of({evolve}), "", "--target", "METRIC=VALUE", "The nearest is best", read_target},
    {for_any_of({new_evolution}), "metric", "", "", "",
     [](Node n, To o) { new_goal(n, n.text(), o); }},
    {for_any_of({new_evolution}), "minimise", "", "", "",
     [](Node n, To o) { goal_of(o).minimise = n.boolean(); }},
    {for_any_of({new_evolution}), "target", "", "", "",
     [](Node n, To o) { goal_of(o).target = n.number(); }},
    {on_goal, "tiles", "--tiles", "SELECTOR",
     "The tiles that are measured: a name or tag:NAME; it may repeat", read_measured_tiles},
    {on_goal, "generations", "--generations", "N", "40 by default",
     [](Node n, To o) { o.evolution.generations = n.integer(1); }, number},
    {on_goal, "population", "--population", "N", "New samples in each generation: 24",
     [](Node n, To o) { o.evolution.population = n.integer(1); }, number},
    {on_goal, "maps", "--maps", "N", "Made from each sample in each generation: 4",
     [](Node n, To o) { o.evolution.maps = n.integer(1); }, number},
});

constexpr auto shapes = std::to_array<OptionRow>({
    {on_shapes, "size", "--size", "WxH[xD]", "In the example's units; D is upward",
     [](Node n, To o) { o.shapes.size = lengths_of(n); }},
    {on_shapes, "spacing", "--spacing", "LENGTH",
     "Between parallel planes; by default a third of the example",
     [](Node n, To o) { o.shapes.spacing = number_within(n, 0, most_measure); }, number},
    {on_shapes, "density", "--density", "0..1", "The share to fill: 0.3 by default",
     [](Node n, To o) { o.shapes.density = number_within(n, 0, 1); }, number},
    {on_shapes, "ground", "--ground", "", "Stands every shape on the bottom",
     [](Node n, To o) { o.shapes.ground = n.boolean(); }},
});

constexpr auto rules = std::to_array<OptionRow>({
    {on_input, "size", "--size", "WxH[xD]", "Cells; for the overlapping model, pixels",
     [](Node n, To o) { o.input.size = sizes_of(n); }},
    {on_input, "wrap", "--wrap", "", "The output's opposite edges meet",
     [](Node n, To o) { o.input.wrap = n.boolean(); }},
    {on_input, "model", "--model", "NAME", "How a sample is learnt",
     [](Node n, To o) { o.input.model = read_name<ModelType>(n); }, !number, spellings::models},
    {on_input, "n", "-n", "N|WxH[xD]", "The size of an overlapping pattern",
     [](Node n, To o) { o.input.n.emplace(sides_of(n)); }},
    {on_input, "symmetry", "--symmetry", "1..8",
     "How many turns and mirror images count; 12 on hexagons, and 24 or 48 for 3D modules",
     [](Node n, To o) { o.input.symmetry = n.integer(1); }, number},
    {on_input, "wrap_input", "--no-wrap-input", "", "The sample's opposite edges do not meet",
     [](Node n, To o) { o.input.wrap_input = n.boolean(); }},
    {on_input, "ground", "--ground", "",
     "The sample's ground lies along the bottom, and only there",
     [](Node n, To o) { o.input.ground = n.boolean(); }},
    {on_input, "subset", "--subset", "NAME",
     "A subset of Gumin's tile set, a Wang set, or MarkovJunior's art",
     [](Node n, To o) { o.input.subset = word_of(n); }},
});

constexpr auto read_sheet = [](Node n, To o) { o.input.sheet = n.boolean(); };
constexpr auto read_colours = [](Node n, To o) { o.input.colours = n.integer(1); };

constexpr auto art = std::to_array<OptionRow>({
    {on_input, "tile_size", "--tile-size", "W[xH]", "Cuts a picture into tiles",
     [](Node n, To o) { o.input.tile_size = sizes_of(n); }},
    {on_input, "margin", "--margin", "PIXELS", "Round that picture",
     [](Node n, To o) { o.input.margin = n.integer(0); }, number},
    {on_input, "spacing", "--spacing", "PIXELS", "Between its tiles",
     [](Node n, To o) { o.input.spacing = n.integer(0); }, number},
    {on_input, "sheet", "--sheet", "", "It is a sheet of tiles, to be fitted by their edges",
     read_sheet},
    {on_rules, "", "--no-sheet", "", "It is a level, to learn from", read_sheet},
    {on_input, "tolerance", "--tolerance", "0..1", "How far two edges may differ and still fit",
     [](Node n, To o) { o.input.tolerance = number_within(n, 0, 1); }, number},
    {on_input, "colours", "--colours,--colors", "K", "Reduces the samples to K colours",
     read_colours, number},
    {for_any_of({new_generator}), "colors", "", "", "", read_colours},
});

constexpr auto steering = std::to_array<OptionRow>({
    {on_input, "complete", "--complete", "PARTIAL",
     "Keeps what this result has decided, and fills the rest",
     [](Node n, To o) { o.input.complete = path_named(word_of(n)); }},
    {on_input, "reroll", "--reroll", "X,Y,WxH|MASK.png",
     "A part of PARTIAL to roll again; boxes may repeat", read_reroll},
    {on_input, "mask", "--mask", "MASK.png", "The output's outline",
     [](Node n, To o) { o.input.mask = path_named(word_of(n)); }},
    {on_input, "likeness", "--likeness", "0..1",
     "From more new to more faithful to the samples: 0.5 by default",
     [](Node n, To o) { o.input.likeness = number_within(n, 0, 1); }, number},
    {on_input, "frequencies", "--frequencies", "NAME",
     "Plain choice, or steered to the samples or weights",
     [](Node n, To o) { o.input.frequencies = read_name<Frequencies>(n); }, !number,
     spellings::frequencies},
    {on_input, "algorithm", "--algorithm", "N",
     "Gives the cells that a seed gave under this number in a report",
     [](Node n, To o) { o.input.algorithm = n.integer(oldest_algorithm, newest_algorithm); },
     number},
});

constexpr auto search = std::to_array<OptionRow>({
    {on_rules | for_any_of({continuous, new_check, recipe_search}), "seed", "--seed", "S",
     "Without it one is drawn, and printed",
     [](Node n, To o) { o.seed = n.wide_integer<std::uint64_t>(); }},
    {for_any_of({generate, world, check, inspect, batch, continuous}), "", "--count", "N",
     "N results, with the seeds S to S+N-1",
     [](Node n, To o) { o.count = n.wide_integer<std::uint64_t>(1); }},
    {on_search, "scan", "--scan", "AXIS",
     "Settle in lines along x, y, z or w; -x starts from the end", read_scan},
    {on_search, "order", "--order", "NAME", "Which cell is settled next",
     [](Node n, To o) { o.search.order = read_name<Order>(n); }, !number, spellings::orders},
    {on_search, "on_conflict", "--on-conflict", "NAME", "After a contradiction",
     [](Node n, To o) { o.search.on_conflict = read_name<OnConflict>(n); }, !number,
     spellings::policies},
    {on_search, "block", "--block", "WxH[xD]", "The size of a block; 0 on an axis is automatic",
     [](Node n, To o) { o.search.block = sides_of(n); }},
    {on_search, "overlap", "--overlap", "N", "The cells that neighbouring blocks share",
     [](Node n, To o) { o.search.overlap = n.integer(0); }, number},
    {on_input, "background", "--background", "TILE|FILE",
     "What blocks start from: a tile, or a result that wraps",
     [](Node n, To o) { o.input.background = n.is<double>() ? n.label() : word_of(n); }},
    {on_search | on_shapes, "time_limit", "--time-limit", "SECONDS",
     "For each result; without it, a budget of work applies", read_time_limit, number},
    {on_search & ~on_rules, "max_choices", "", "", "",
     [](Node n, To o) { o.search.max_choices = n.wide_integer<std::uint64_t>(); }},
    {on_machine | for_any_of({continuous}), "threads", "--threads", "N",
     "Never changes the cells; 0, the default, is all processors",
     [](Node n, To o) { o.search.threads = n.integer(0, most_threads); }, number},
    {on_machine, "instructions", "--instructions", "NAME", "Never changes the cells",
     [](Node n, To o) { o.search.instructions = read_name<Instructions>(n); }, !number,
     spellings::instructions},
    {on_world, "chunk_size", "", "", "", [](Node n, To o) { o.world.chunk_size = n.integer(1); }},
    {on_world, "cache_bytes", "", "", "",
     [](Node n, To o) {
       o.world.cache_bytes = std::min<std::uint64_t>(n.wide_integer<std::uint64_t>(), SIZE_MAX);
     }},
});

struct OptionGroup {
  std::string_view heading;
  std::span<const OptionRow> rows;
};

constexpr auto groups = std::to_array<OptionGroup>({{"Options", outputs},
                                                    {"Goal", goals},
                                                    {"Shapes", shapes},
                                                    {"Rules", rules},
                                                    {"Rules from art", art},
                                                    {"Steering", steering},
                                                    {"Search", search}});

}  // namespace

std::vector<OptionRow> rows_for(Purpose purpose) {
  std::vector<OptionRow> rows;
  for (const OptionGroup& group : groups) {
    for (const OptionRow& row : group.rows) {
      if (row.serves(purpose)) rows.emplace_back(row).heading = group.heading;
    }
  }
  return rows;
}

}  // namespace tilewright

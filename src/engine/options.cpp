#include "engine/options.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string>
#include <utility>

#include "base/fail.hpp"
#include "engine/names.hpp"
#include "json/json_node.hpp"
#include "recipe/recipe_json.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

using Node = const JsonNode&;

/// Text serves for the numbers that JSON cannot hold exactly.
template <typename Int>
Int wide_integer(Node node) {
  if (node.is<std::string>()) {
    if (const auto parsed = parse_integer<Int>(node.text())) return *parsed;
  } else if (const double number = node.number();
             number == std::trunc(number) && std::abs(number) < 0x1p53 &&
             std::in_range<Int>(static_cast<std::int64_t>(number))) {
    return static_cast<Int>(number);
  }
  node.expected(fmt::format("a whole number from {} to {}, as text if it has over 15 digits",
                            std::numeric_limits<Int>::min(), std::numeric_limits<Int>::max()));
}

double number_within(Node node, double least, double most) {
  if (node.number() >= least && node.number() <= most) return node.number();
  node.expected(fmt::format("a number from {} to {}", least, most));
}

const std::string& word_of(Node node) {
  if (node.text().empty()) node.expected("text that is not empty");
  return node.text();
}

template <typename Enum>
Enum choice_of(Node node) {
  return named<Enum>(node.text(), node.place());
}

/// 16, [40, 28] or "40x28"
std::vector<std::int64_t> sizes_of(Node node) {
  if (node.is<std::string>()) return size_named(node.text(), node.place());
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
  for (Node number : numbers) {
    (rectangle.at.size() < numbers.size() / 2 ? rectangle.at : rectangle.size)
        .push_back(wide_integer<std::int64_t>(number));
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

void read_scan(Node node, Options& options) {
  options.search.scan = scan_named(node.text(), node.place());
  options.search.order = Order::scanline;
}

struct OptionKey {
  std::string_view name;
  OptionsFrom step;
  void (*read)(Node, Options&);
};

constexpr auto option_keys = [] {
  using enum OptionsFrom;
  using To = Options&;
  return std::to_array<OptionKey>({
      {"size", input, [](Node n, To o) { o.input.size = sizes_of(n); }},
      {"wrap", input, [](Node n, To o) { o.input.wrap = n.boolean(); }},
      {"model", input, [](Node n, To o) { o.input.model = choice_of<ModelType>(n); }},
      {"n", input, [](Node n, To o) { o.input.n.emplace(sides_of(n)); }},
      {"symmetry", input, [](Node n, To o) { o.input.symmetry = n.integer(1); }},
      {"wrap_input", input, [](Node n, To o) { o.input.wrap_input = n.boolean(); }},
      {"ground", input, [](Node n, To o) { o.input.ground = n.boolean(); }},
      {"subset", input, [](Node n, To o) { o.input.subset = word_of(n); }},
      {"tile_size", input, [](Node n, To o) { o.input.tile_size = sizes_of(n); }},
      {"margin", input, [](Node n, To o) { o.input.margin = n.integer(0); }},
      {"spacing", input, [](Node n, To o) { o.input.spacing = n.integer(0); }},
      {"sheet", input, [](Node n, To o) { o.input.sheet = n.boolean(); }},
      {"tolerance", input, [](Node n, To o) { o.input.tolerance = read_share(n); }},
      {"colours", input, [](Node n, To o) { o.input.colours = n.integer(1); }},
      {"colors", input, [](Node n, To o) { o.input.colours = n.integer(1); }},
      {"complete", input, [](Node n, To o) { o.input.complete = path_named(word_of(n)); }},
      {"reroll", input, read_reroll},
      {"mask", input, [](Node n, To o) { o.input.mask = path_named(word_of(n)); }},
      {"frequencies", input, [](Node n, To o) { o.input.frequencies = choice_of<Frequencies>(n); }},
      {"likeness", input, [](Node n, To o) { o.input.likeness = number_within(n, 0, 1); }},
      {"algorithm", input,
       [](Node n, To o) { o.input.algorithm = n.integer(oldest_algorithm, newest_algorithm); }},
      {"background", input, [](Node n, To o) { o.input.background = n.label(); }},
      {"chunk_size", world, [](Node n, To o) { o.world.chunk_size = n.integer(1); }},
      {"cache_bytes", world,
       [](Node n, To o) { o.world.cache_bytes = wide_integer<std::size_t>(n); }},
      {"scan", search, read_scan},
      {"order", search, [](Node n, To o) { o.search.order = choice_of<Order>(n); }},
      {"on_conflict", search,
       [](Node n, To o) { o.search.on_conflict = choice_of<OnConflict>(n); }},
      {"block", search, [](Node n, To o) { o.search.block = sides_of(n); }},
      {"overlap", search, [](Node n, To o) { o.search.overlap = n.integer(0); }},
      {"time_limit", search,
       [](Node n, To o) { o.search.time_limit = number_within(n, 1e-6, most_seconds); }},
      {"max_choices", search,
       [](Node n, To o) { o.search.max_choices = wide_integer<std::uint64_t>(n); }},
      {"threads", search, [](Node n, To o) { o.search.threads = n.integer(0, most_threads); }},
      {"instructions", search,
       [](Node n, To o) { o.search.instructions = choice_of<Instructions>(n); }},
  });
}();

Json parse_options_text(std::string_view json) {
  return parse_json(trimmed(json).empty() ? "{}" : json, "options");
}

std::optional<JsonNode> find_option(Node root, std::string_view key) {
  std::optional<JsonNode> node = root.find(key);
  return node && node->is<std::nullptr_t>() ? std::nullopt : node;
}

}  // namespace

Options parse_options(std::string_view json, OptionsFrom from, Options defaults) {
  const Json tree = parse_options_text(json);
  const JsonNode root(tree, "options");
  if (root.find("seed")) fail(root.at("seed").place(), "the seed is an argument, not an option");
  JsonNode::Words known;
  for (const OptionKey& key : option_keys) known.emplace_back(key.name);
  root.expect_keys(known);
  if (find_option(root, "colours") && find_option(root, "colors")) {
    fail(root.place(), "give 'colours' or 'colors', not both");
  }
  // In the table's order, so that the order of the text never matters.
  for (const OptionKey& key : option_keys) {
    const std::optional<JsonNode> node = find_option(root, key.name);
    if (!node) continue;
    if (key.step < from) {
      fail(node->place(), "give this when the {} is made",
           key.step == OptionsFrom::input ? "generator" : "world");
    }
    key.read(*node, defaults);
  }
  return defaults;
}

RecipeSearch search_in(const Content& content) {
  if (!content.search) return {};
  const std::string place = content.place + ": search";
  const JsonNode root(*content.search, place);
  // Threads and instructions suit a machine, and never change the cells.
  root.expect_keys(
      {"seed", "order", "scan", "on_conflict", "block", "overlap", "time_limit", "max_choices"});
  Options options;
  for (const OptionKey& key : option_keys) {
    if (const auto node = root.find(key.name)) key.read(*node, options);
  }
  RecipeSearch search{options.search};
  if (const auto seed = root.find("seed")) search.seed = wide_integer<std::uint64_t>(*seed);
  return search;
}

CheckOptions parse_check_options(std::string_view json) {
  const Json tree = parse_options_text(json);
  const JsonNode root(tree, "options");
  root.expect_keys({"seed", "region"});
  CheckOptions options;
  if (const auto seed = find_option(root, "seed")) {
    options.seed = wide_integer<std::uint64_t>(*seed);
  }
  if (const auto region = find_option(root, "region")) options.region = rectangle_of(*region);
  return options;
}

std::vector<PinnedCell> parse_pins(std::string_view json) {
  const Json tree = parse_json(json, "pins");
  std::vector<PinnedCell> pins;
  for (Node pin : JsonNode(tree, "pins").one_or_more()) {
    pin.expect_keys({"at", "tiles"});
    pins.push_back({read_position(pin.at("at")), read_selector(pin.at("tiles")).words});
  }
  return pins;
}

}  // namespace tilewright

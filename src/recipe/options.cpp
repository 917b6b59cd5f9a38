// Applies the table of options to a command line, to JSON, and to a recipe's "search".

#include "recipe/option_table.hpp"
#include "recipe/reader.hpp"
#include "recipe/writing.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// These have a better answer than that the key is unknown.
void refuse_misplaced_keys(const JsonNode& root, Purpose call) {
  using enum Purpose;
  if (call != new_generator && call != new_world && call != new_search) return;
  if (root.find("seed")) fail(root.at("seed").place(), "the seed is an argument, not an option");
  for (const OptionRow& row : rows_for(new_generator)) {
    const std::optional<JsonNode> node = root.find(row.key);
    if (!node || row.serves(call)) continue;
    fail(node->place(), "give this when the {} is made",
         row.serves(new_world) ? "world" : "generator");
  }
}

/// In the table's order, so that the order of the text never matters.
void read_keys(const JsonNode& root, Purpose purpose, Options& options) {
  JsonNode::Words known;
  for (const OptionRow& row : rows_for(purpose)) known.emplace_back(row.key);
  root.expect_keys(known);
  if (root.find("colours") && root.find("colors"))
    fail(root.place(), "give 'colours' or 'colors', not both");
  for (const OptionRow& row : rows_for(purpose)) {
    if (const auto node = root.find(row.key)) row.read(*node, options);
  }
}

}  // namespace

std::vector<CommandOption> options_of(Purpose command) {
  std::vector<CommandOption> options;
  for (const OptionRow& row : rows_for(command)) {
    std::string about(row.about);
    if (!row.choices.empty()) about += fmt::format(": {}", fmt::join(row.choices, ", "));
    options.push_back({row.heading, row.flags, row.value, std::move(about)});
  }
  return options;
}

void set_option(Options& options, Purpose command, std::string_view flags, std::string_view text) {
  for (const OptionRow& row : rows_for(command)) {
    if (row.flags != flags) continue;
    Json value{std::string(text)};
    if (row.value.empty()) value = {!flags.starts_with("--no-")};
    if (const auto number = parse_number(text); number && row.is_number) value = {*number};
    row.read(JsonNode(value, flags.substr(0, flags.find(','))), options);
    return;
  }
  fail(flags, "this command has no such option");
}

Options parse_options(std::string_view json, Purpose call, Options defaults) {
  const char* place = call == Purpose::new_evolution ? "goal" : "options";
  Json tree = parse_json(trimmed(json).empty() ? "{}" : json, place);
  if (auto* members = std::get_if<Json::Object>(&tree.value)) {
    std::erase_if(*members, [](const Json::Member& member) {
      return std::holds_alternative<std::nullptr_t>(member.json.value);
    });
  }
  const JsonNode root(tree, place);
  refuse_misplaced_keys(root, call);
  read_keys(root, call, defaults);
  return defaults;
}

void read_search(const JsonNode& search, Recipe& recipe) {
  Options options;
  read_keys(search, Purpose::recipe_search, options);
  recipe.search = options.search;
  recipe.seed = options.seed;
}

JsonText json_of_search(const Content& content) {
  const SearchOptions options = content.search.value_or(SearchOptions{});
  JsonText json = JsonText::object();
  if (content.seed) json.set("seed", exact_number(*content.seed));
  if (options.order != Order::automatic) {
    json.set("order", name_of(options.order));
    if (options.scan != Scan{}) json.set("scan", name_of(options.scan));
  }
  if (options.on_conflict != OnConflict::automatic)
    json.set("on_conflict", name_of(options.on_conflict));
  json.set_if_any("block", JsonText::list(options.block));
  if (options.overlap) json.set("overlap", options.overlap);
  if (options.time_limit) json.set("time_limit", options.time_limit);
  if (options.max_choices) json.set("max_choices", exact_number(*options.max_choices));
  return json;
}

std::vector<PinnedCell> parse_pins(std::string_view json) {
  const Json tree = parse_json(json, "pins");
  std::vector<PinnedCell> pins;
  for (const JsonNode& pin : JsonNode(tree, "pins").one_or_more()) {
    pin.expect_keys({"at", "tiles"});
    pins.push_back({read_position(pin.at("at")), read_selector(pin.at("tiles")).words});
  }
  return pins;
}

std::vector<std::string> parse_names(std::string_view json) {
  const Json tree = parse_json(json, "names");
  std::vector<std::string> names;
  for (const JsonNode& name : JsonNode(tree, "names").items()) names.push_back(name.label());
  if (names.empty()) fail("names", "the list is empty");
  return names;
}

}  // namespace tilewright

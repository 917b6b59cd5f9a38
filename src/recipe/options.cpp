// Applies the table of options to a command line, to JSON, and to a recipe's "search".

#include "tilewright/options.hpp"
#include "recipe/option_table.hpp"
#include "recipe/reader.hpp"
#include "recipe/writing.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

template <typename Visit>
void for_each_row(Purpose purpose, Visit visit) {
  for (const OptionGroup& group : option_table()) {
    for (const OptionRow& row : group.rows) {
      if (row.serves(purpose)) visit(row, group.heading);
    }
  }
}

/// These have a better answer than that the key is unknown.
void refuse_misplaced_keys(const JsonNode& root, Purpose call) {
  if (!(call == Purpose::new_generator || call == Purpose::new_world ||
        call == Purpose::new_search))
    return;
  if (root.find("seed")) fail(root.at("seed").place(), "the seed is an argument, not an option");
  for_each_row(Purpose::new_generator, [&](const OptionRow& row, std::string_view /*heading*/) {
    const std::optional<JsonNode> node = root.find(row.key);
    if (!node || row.serves(call)) return;
    fail(node->place(), "give this when the {} is made",
         row.serves(Purpose::new_world) ? "world" : "generator");
  });
}

/// In the table's order, so that the order of the text never matters.
void read_keys(const JsonNode& root, Purpose purpose, Options& options) {
  JsonNode::Words known;
  for_each_row(purpose, [&](const OptionRow& row, std::string_view /*heading*/) {
    known.emplace_back(row.key);
  });
  root.expect_keys(known);
  if (root.find("colours") && root.find("colors"))
    fail(root.place(), "give 'colours' or 'colors', not both");
  for_each_row(purpose, [&](const OptionRow& row, std::string_view /*heading*/) {
    if (const auto node = root.find(row.key)) row.read(*node, options);
  });
}

/// As text where a double would round it.
JsonText exact_number(std::uint64_t number) {
  return number >> 53 == 0 ? JsonText(number) : std::to_string(number);
}

}  // namespace

std::vector<CommandOption> options_of(Purpose command) {
  std::vector<CommandOption> options;
  for_each_row(command, [&](const OptionRow& row, std::string_view heading) {
    std::string about(row.about);
    if (!row.choices.empty()) about += fmt::format(": {}", fmt::join(row.choices, ", "));
    options.push_back({heading, row.flags, row.value, std::move(about)});
  });
  return options;
}

void set_option(Options& options, Purpose command, std::string_view flags, std::string_view text) {
  bool is_known = false;
  for_each_row(command, [&](const OptionRow& row, std::string_view /*heading*/) {
    if (row.flags != flags) return;
    Json value{std::string(text)};
    if (row.value.empty()) value = {!flags.starts_with("--no-")};
    if (const auto number = parse_number(text); number && row.is_number) value = {*number};
    row.read(JsonNode(value, flags.substr(0, flags.find(','))), options);
    is_known = true;
  });
  if (!is_known) fail(flags, "this command has no such option");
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

}  // namespace tilewright

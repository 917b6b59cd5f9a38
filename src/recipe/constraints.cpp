// Reads and writes any constraint by its `keys`. Only a key of a new type needs an overload here.

#include "recipe/reader.hpp"
#include "recipe/writing.hpp"

namespace tilewright {
namespace {

using Node = const JsonNode&;
using Swap = std::pair<Selector, Selector>;

void read_key(Node node, Selector& tiles) {
  tiles = read_selector(node);
}
void read_key(Node node, std::string& name) {
  name = node.label();
}
void read_key(Node node, int& number) {
  number = node.integer(0);
}
void read_key(Node node, std::optional<int>& number) {
  number = node.integer(0);
}
void read_key(Node node, bool& flag) {
  flag = node.boolean();
}
void read_key(Node node, std::optional<double>& share) {
  share = node.number();
}
void read_key(Node node, std::vector<int>& position) {
  position = read_position(node);
}
void read_key(Node node, Axis& axis) {
  axis = read_name<Axis>(node, "axis");
}

void read_key(Node node, std::optional<std::uint64_t>& cells) {
  if (const std::string place = node.place(); node.number() > 0 && node.number() < 1) {
    fail(place, "this is a number of cells; for a share of them, use '{}_share'",
         place.substr(place.rfind('.') + 1));
  }
  cells = node.integer(0);
}

void read_key(Node node, std::vector<std::string>& labels) {
  labels = node.labels();
  if (labels.empty()) node.expected("at least one name");
}

void read_key(Node node, std::vector<Side>& sides) {
  for (Node side : node.one_or_more()) sides.push_back(read_name<Side>(side, "side"));
  if (sides.empty()) node.expected("at least one side");
}

void read_key(Node node, std::vector<Swap>& swaps) {
  for (Node pair : node.items()) {
    const std::vector<JsonNode> two = pair.one_or_more();
    if (two.size() != 2) pair.expected(R"(two tiles, such as ["left", "right"])");
    swaps.emplace_back(read_selector(two[0]), read_selector(two[1]));
  }
}

/// A list of numbers is a position, so tiles that are named by numbers must be listed as text.
void read_key(Node node, Endpoint& endpoint) {
  if (node.is<Json::Object>()) {
    node.expect_keys({"side"});
    endpoint = read_name<Side>(node.at("side"), "side");
  } else if (node.is<Json::List>() && !node.items().empty() && node.items()[0].is<double>()) {
    endpoint = read_position(node);
  } else {
    endpoint = read_selector(node);
  }
}

void read_key(Node node, std::optional<std::vector<Jump>>& jumps) {
  constexpr int least = std::numeric_limits<int>::min();
  jumps.emplace();
  for (Node cells : node.items()) {
    Jump& jump = jumps->emplace_back();
    if (!cells.is<Json::List>()) cells.expected("a list of cells, such as [[0, -1], [1, -1]]");
    for (Node cell : cells.items()) {
      const std::vector<JsonNode> two = cell.one_or_more();
      if (two.size() != 2) cell.expected("a cell of a jump, as x and y, such as [1, -2]");
      jump.push_back({two[0].integer(least), two[1].integer(least)});
    }
  }
}

struct KeyNames {
  JsonNode::Words names;
  void required(const char* key, const auto& /*value*/) { names.emplace_back(key); }
  void optional(const char* key, const auto& /*value*/) { names.emplace_back(key); }
};

/// A struct with `keys` of its own, such as a Lock.
template <typename Value>
concept HasKeys = requires(Value value, KeyNames& key) { Value::keys(value, key); };

template <HasKeys Value>
Value read_keys(Node node, JsonNode::Words others = {});
template <HasKeys Value>
JsonText with_keys(JsonText json, const Value& value);

template <HasKeys Value>
void read_key(Node node, std::vector<Value>& values) {
  for (Node item : node.one_or_more()) values.push_back(read_keys<Value>(item));
}

template <typename Value>
JsonText json_of_key(const Value& value) {
  if constexpr (std::same_as<Value, Selector>) {
    return one_or_list(value.words);
  } else if constexpr (HasKeys<Value>) {
    return with_keys(JsonText::object(), value);
  } else if constexpr (std::same_as<Value, Endpoint>) {
    const JsonText json = std::visit([](const auto& kind) { return json_of_key(kind); }, value);
    return std::holds_alternative<Side>(value) ? JsonText::object().set("side", json) : json;
  } else if constexpr (std::same_as<Value, std::optional<std::vector<Jump>>>) {
    return value ? json_of_key(*value) : JsonText(std::optional<int>());
  } else if constexpr (std::same_as<Value, Swap>) {
    return JsonText::list().add(json_of_key(value.first)).add(json_of_key(value.second));
  } else if constexpr (std::is_enum_v<Value>) {
    return name_of(value);
  } else if constexpr (std::is_convertible_v<Value, JsonText>) {
    return value;
  } else {
    return JsonText::list(value, json_of_key<typename Value::value_type>);
  }
}

struct KeyReader {
  Node node;
  void required(const char* key, auto& value) const { read_key(node.at(key), value); }
  void optional(const char* key, auto& value) const {
    if (node.find(key)) required(key, value);
  }
};

struct KeyWriter {
  JsonText& json;
  void required(const char* key, const auto& value) const { json.set(key, json_of_key(value)); }
  template <typename Value>
  void optional(const char* key, const Value& value) const {
    if (json_of_key(value).line() != json_of_key(Value{}).line()) required(key, value);
  }
};

template <HasKeys Value>
Value read_keys(Node node, JsonNode::Words others) {
  Value value;
  KeyNames known{std::move(others)};
  Value::keys(value, known);
  node.expect_keys(known.names);
  const KeyReader key{node};
  Value::keys(value, key);
  return value;
}

template <HasKeys Value>
JsonText with_keys(JsonText json, const Value& value) {
  const KeyWriter key{json};
  Value::keys(value, key);
  return json;
}

template <typename Kind>
ConstraintEntry read_kind(Node node) {
  return {read_keys<Kind>(node, {"type"}), node.place()};
}

/// A recipe can name every kind but the first.
template <typename... Kinds>
ConstraintEntry read_any(Node node,
                         std::type_identity<std::variant<CustomConstraint, Kinds...>> /*kinds*/) {
  constexpr std::array readers{read_kind<Kinds>...};
  return readers[node.at("type").one_of({std::string(Kinds::type)...}, "constraint")](node);
}

template <typename Kind>
JsonText json_of_kind(const Kind& constraint, const std::string& /*place*/) {
  return with_keys(JsonText::object().set("type", Kind::type), constraint);
}

JsonText json_of_kind(const CustomConstraint& custom, const std::string& place) {
  fail(place,
       "the custom constraint '{}' is a function of the program, so a recipe that has it cannot be "
       "saved",
       custom.name);
}

}  // namespace

ConstraintEntry read_constraint(const JsonNode& constraint) {
  return read_any(constraint, std::type_identity<ConstraintEntry::Rule>());
}

JsonText json_of_constraint(const ConstraintEntry& entry) {
  return std::visit([&](const auto& kind) { return json_of_kind(kind, entry.place); }, entry.rule);
}

}  // namespace tilewright

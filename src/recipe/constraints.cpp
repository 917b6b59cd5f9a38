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
  if (labels.empty()) node.expected("at least one socket's label");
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

template <typename Value>
JsonText json_of_key(const Value& value) {
  if constexpr (std::same_as<Value, Selector>) {
    return one_or_list(value.words);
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

struct KeyNames {
  JsonNode::Words names{"type"};
  void required(const char* key, const auto& /*value*/) { names.emplace_back(key); }
  void optional(const char* key, const auto& /*value*/) { names.emplace_back(key); }
};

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

template <typename Kind>
ConstraintEntry read_kind(Node node) {
  Kind rule;
  KeyNames known;
  Kind::keys(rule, known);
  node.expect_keys(known.names);
  const KeyReader key{node};
  Kind::keys(rule, key);
  return {std::move(rule), node.place()};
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
  JsonText json = JsonText::object();
  json.set("type", Kind::type);
  const KeyWriter key{json};
  Kind::keys(constraint, key);
  return json;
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

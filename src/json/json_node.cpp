#include "json/json_node.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// Whole, and small enough for a double to hold it exactly.
bool is_whole(double number) {
  return number == std::trunc(number) && std::abs(number) < 0x1p53;
}

}  // namespace

template <typename T>
const T& JsonNode::as(std::string_view what) const {
  if (!is<T>()) expected(what);
  return std::get<T>(json_->value);
}

std::string JsonNode::place() const {
  return path_.empty() ? std::string(file_) : fmt::format("{}: {}", file_, path_);
}

void JsonNode::expected(std::string_view what) const {
  std::string found = "a list";
  if (is<std::nullptr_t>()) found = "null";
  if (is<bool>()) found = fmt::format("{}", boolean());
  if (is<double>()) found = fmt::format("{}", number());
  if (is<std::string>()) found = fmt::format("the text \"{}\"", excerpt(text()));
  if (is<Json::List>()) found = fmt::format("a list of {}", as<Json::List>("").size());
  if (is<Json::Object>()) found = "an object";
  fail(place(), "expected {}, not {}", what, found);
}

bool JsonNode::boolean() const {
  return as<bool>("true or false");
}

double JsonNode::number() const {
  return as<double>("a number");
}

int JsonNode::integer(int least, int most) const {
  if (!is<double>() || !is_whole(number())) expected("a whole number");
  if (number() < least) expected(fmt::format("at least {}", least));
  if (number() > most) expected(fmt::format("a number within the limit of {}", most));
  return static_cast<int>(number());
}

template <typename Int>
Int JsonNode::wide_integer(Int least) const {
  const bool is_exact = is<std::string>() ? !text().empty() : is_whole(number());
  const std::optional<Int> value = is_exact ? parse_integer<Int>(label()) : std::nullopt;
  if (value && *value >= least) return *value;
  expected(fmt::format("a whole number from {} to {}, as text if it has over 15 digits", least,
                       std::numeric_limits<Int>::max()));
}
template std::int64_t JsonNode::wide_integer(std::int64_t) const;
template std::uint64_t JsonNode::wide_integer(std::uint64_t) const;

const std::string& JsonNode::text() const {
  return as<std::string>("text in quotes");
}

std::string JsonNode::label() const {
  if (is<double>() && is_whole(number())) return std::to_string(std::llround(number()));
  if (!is<std::string>() || text().empty()) expected("a name");
  return composed(text());
}

JsonNode::Words JsonNode::labels() const {
  Words words;
  for (const JsonNode& item : one_or_more()) words.push_back(item.label());
  return words;
}

std::size_t JsonNode::one_of(const Words& words, std::string_view what) const {
  const auto found = std::ranges::find(words, text());
  if (found == words.end()) {
    fail(place(), "unknown {} '{}'{}", what, excerpt(text()), did_you_mean(text(), words));
  }
  return found - words.begin();
}

std::vector<JsonNode> JsonNode::items() const {
  std::vector<JsonNode> nodes;
  for (const Json& item : as<Json::List>("a list")) {
    nodes.push_back(child(item, fmt::format("[{}]", nodes.size())));
  }
  return nodes;
}

std::vector<JsonNode> JsonNode::one_or_more() const {
  return is<Json::List>() ? items() : std::vector{*this};
}

void JsonNode::expect_keys(const Words& keys) const {
  for (const auto& [key, json] : as<Json::Object>("an object")) {
    if (std::ranges::find(keys, key) == keys.end()) {
      fail(place(), "unknown key '{}'{}", excerpt(key), did_you_mean(key, keys));
    }
  }
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const {
  std::vector<std::pair<std::string, JsonNode>> nodes;
  for (const Json::Member& member : as<Json::Object>("an object")) {
    nodes.emplace_back(member.key, child(member));
  }
  return nodes;
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
  const auto& object = as<Json::Object>("an object");
  const auto found = std::ranges::find(object, key, &Json::Member::key);
  return found == object.end() ? std::nullopt : std::optional(child(*found));
}

JsonNode JsonNode::at(std::string_view key) const {
  std::optional<JsonNode> found = find(key);
  if (!found) fail(place(), "the key '{}' is missing", key);
  return std::move(*found);
}

std::vector<JsonNode> JsonNode::items(std::string_view key) const {
  const std::optional<JsonNode> list = find(key);
  return list ? list->items() : std::vector<JsonNode>();
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members(std::string_view key) const {
  const std::optional<JsonNode> object = find(key);
  return object ? object->members() : std::vector<std::pair<std::string, JsonNode>>();
}

JsonNode JsonNode::child(const Json& json, std::string_view step) const {
  JsonNode node(json, file_);
  node.path_ = path_ + std::string(step);
  return node;
}

JsonNode JsonNode::child(const Json::Member& member) const {
  return child(member.json, path_.empty() ? member.key : fmt::format(".{}", member.key));
}

void check_version(const JsonNode& root) {
  const std::optional<JsonNode> version = root.find("version");
  if (version && version->integer(1) > 1) {
    fail(version->place(), "version {} needs a newer Tilewright; this one reads version 1",
         version->integer(1));
  }
}

std::vector<std::int64_t> read_sizes(const JsonNode& node) {
  std::vector<std::int64_t> sizes;
  for (const JsonNode& side : node.items()) sizes.push_back(side.integer(1));
  Shape::of(sizes, node.place());
  return sizes;
}

}  // namespace tilewright

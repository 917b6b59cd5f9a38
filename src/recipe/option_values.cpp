#include "recipe/option_values.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "recipe/reader.hpp"
#include "text/size_text.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

using Node = const JsonNode&;

template <typename Int>
Int wide_integer(Node node, Int least = std::numeric_limits<Int>::min()) {
  if (node.is<std::string>()) {
    if (const auto parsed = parse_integer<Int>(node.text()); parsed && *parsed >= least)
      return *parsed;
  } else if (const double number = node.number();
             number == std::trunc(number) && std::abs(number) < 0x1p53 &&
             std::in_range<Int>(static_cast<std::int64_t>(number)) &&
             static_cast<Int>(number) >= least) {
    return static_cast<Int>(number);
  }
  node.expected(fmt::format("a whole number from {} to {}, as text if it has over 15 digits", least,
                            std::numeric_limits<Int>::max()));
}

}  // namespace

std::uint64_t read_large_number(Node node, std::uint64_t least) {
  return wide_integer(node, least);
}

double number_within(Node node, double least, double most) {
  if (node.is<double>() && node.number() >= least && node.number() <= most) return node.number();
  node.expected(fmt::format("a number from {} to {}", least, most));
}

const std::string& word_of(Node node) {
  if (node.text().empty()) node.expected("text that is not empty");
  return node.text();
}

std::vector<std::int64_t> sizes_of(Node node) {
  if (node.is<std::string>()) return parse_size(node.text(), node.place());
  std::vector<std::int64_t> sizes;
  for (Node side : node.one_or_more()) sizes.push_back(side.integer(0));
  if (sizes.empty() || sizes.size() > max_dims) node.expected("from one to four sizes");
  return sizes;
}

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

std::vector<double> lengths_of(Node node) {
  std::vector<double> lengths;
  if (!node.is<std::string>()) {
    for (Node length : node.items()) lengths.push_back(length.number());
    return lengths;
  }
  const std::string lower = lower_case(node.text()) + 'x';
  for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(rest.find('x') + 1)) {
    const std::optional<double> length = parse_number(rest.substr(0, rest.find('x')));
    if (!length) node.expected("a size such as 80x80x12");
    lengths.push_back(*length);
  }
  return lengths;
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

std::vector<std::string> parse_names(std::string_view json) {
  const Json tree = parse_json(json, "names");
  std::vector<std::string> names;
  for (Node name : JsonNode(tree, "names").items()) names.push_back(name.label());
  if (names.empty()) fail("names", "the list is empty");
  return names;
}

}  // namespace tilewright

#include "formats/tiled/element.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "text/text.hpp"
#include "tilewright/options.hpp"

namespace tilewright {
namespace {

using Attribute = std::pair<std::string, std::string>;

/// Sums of a few such numbers, and their products with a layer's size, cannot overflow.
constexpr int largest_number = 1 << 28;

}  // namespace

std::string TiledElement::text(std::string_view key, std::string_view otherwise) const {
  const auto found = std::ranges::find(attributes, key, &Attribute::first);
  if (found == attributes.end() || found->second.empty()) return std::string(otherwise);
  const bool is_name = key == "name" || key == "class" || key == "type";
  return is_name ? composed(found->second) : found->second;
}

double TiledElement::number(std::string_view key, double otherwise) const {
  if (!has(key)) return otherwise;
  const std::optional<double> value = parse_number(trimmed(text(key)));
  if (!value) expected(key, "a number");
  if (std::abs(*value) > largest_number) {
    expected(key, fmt::format("a number within the limit of {}", largest_number));
  }
  return *value;
}

int TiledElement::integer(std::string_view key, int otherwise, int least) const {
  if (!has(key)) return otherwise;
  const double value = number(key, 0);
  if (value != std::trunc(value)) expected(key, "a whole number");
  if (value < least) expected(key, fmt::format("at least {}", least));
  return static_cast<int>(value);
}

int TiledElement::size(std::string_view key) const {
  if (!has(key)) fail(place, "the {} has no '{}'", kind, key);
  return integer(key, 0, 1);
}

bool TiledElement::flag(std::string_view key, bool otherwise) const {
  if (!has(key)) return otherwise;
  const std::string word = lower_case(trimmed(text(key)));
  if (word == "1" || word == "true") return true;
  if (word == "0" || word == "false") return false;
  expected(key, "0 or 1");
}

std::size_t TiledElement::one_of(std::string_view key,
                                 const std::vector<std::string_view>& words) const {
  return index_named(excerpt(lower_case(trimmed(text(key, words.front())))), words, place, key);
}

void TiledElement::expected(std::string_view key, std::string_view what) const {
  fail(place, "expected {} for '{}', not '{}'", what, key, excerpt(text(key)));
}

void TiledElement::set(std::string_view key, std::string value) {
  const auto found = std::ranges::find(attributes, key, &Attribute::first);
  if (found == attributes.end()) {
    attributes.emplace_back(key, std::move(value));
  } else {
    found->second = std::move(value);
  }
}

void TiledElement::set_size(int width, int height) {
  set("width", width);
  set("height", height);
}

void TiledElement::erase(std::string_view key) {
  std::erase_if(attributes, [&](const Attribute& attribute) { return attribute.first == key; });
}

const TiledElement& TiledElement::child(std::string_view of_kind) const {
  static const TiledElement none;
  const auto found = std::ranges::find(children, of_kind, &TiledElement::kind);
  return found == children.end() ? none : *found;
}

std::vector<const TiledElement*> TiledElement::all(std::string_view of_kind) const {
  std::vector<const TiledElement*> found;
  for (const TiledElement& element : children) {
    if (element.kind == of_kind) found.push_back(&element);
  }
  return found;
}

TiledElement& TiledElement::make(std::string_view of_kind) {
  const auto found = std::ranges::find(children, of_kind, &TiledElement::kind);
  if (found != children.end()) return *found;
  return children.emplace_back(TiledElement{.kind = std::string(of_kind), .place = place});
}

}  // namespace tilewright

// The selectors of CSS: those of level 3 that a still drawing can use.
#pragma once

#include <array>
#include <cstdint>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright::svg {

/// One simple selector.
struct Condition {
  enum class Kind : std::uint8_t { type, attribute, position, root, never };

  Kind kind = Kind::never;
  bool negated = false;
  std::string name;
  /// For an attribute: the sign before its '=', or '=' itself, or 0 if it need only be there.
  char relation = 0;
  std::string value;
  /// For a position: it is `step * n + offset` among its siblings, for some n from 0.
  int step = 0;
  int offset = 1;
  bool from_end = false;
  bool of_type = false;
};

struct Compound {
  /// What joins it to the one before: ' ', '>', '+' or '~'.
  char combinator = ' ';
  std::vector<Condition> conditions;
};

struct CssSelector {
  std::vector<Compound> compounds;
  /// Its ids, its classes and their like, and its types.
  std::array<int, 3> specificity{};
};

/// Fails on any that is not understood.
CssSelector parse_selector(std::string_view text, std::string_view place);

/// Counts down `steps`, and gives up on the match when they reach 0.
bool matches(const CssSelector& selector, pugi::xml_node element, std::int64_t& steps);

/// Without its prefix.
std::string_view local_name(pugi::xml_node element);

}  // namespace tilewright::svg

// The syntax of CSS: taking its text apart, its colours, and the selectors of level 3 that a still
// drawing can use.
#pragma once

#include <array>
#include <functional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "tilewright/image.hpp"

namespace tilewright::svg {

std::string without_comments(std::string_view css);

/// Where the first of the marks is that no quotes or brackets hold, or else the end.
std::size_t find_outermost(std::string_view text, std::string_view marks);

/// Takes what comes before that mark off the front of `text`, and the mark too. It is trimmed.
std::string_view take_until(std::string_view& text, std::string_view marks);

/// Without the quotes round it, if it has any.
std::string_view unquoted(std::string_view text);

/// Whether it is one of the words, which spaces part. One that ends in * stands for all that start
/// so.
bool is_among(std::string_view word, std::string_view words);

/// A name, #rgb, #rrggbb, rgb() or hsl() in lower case, with or without opacity. "none" is
/// transparent.
Colour parse_colour(std::string_view text, std::string_view place);
/// From 0 to 1.
double parse_opacity(std::string_view text, std::string_view place);
Colour faded(Colour colour, double opacity);

/// Without its prefix.
std::string_view local_name(pugi::xml_node element);

/// Whether an element matches. It counts down `steps`, and gives up when they reach 0.
using Matcher = std::function<bool(pugi::xml_node element, std::int64_t& steps)>;

struct CssSelector {
  Matcher matches;
  /// Its ids, its classes and their like, and its types.
  std::array<int, 3> specificity{};
  /// A class or an id that an element must have to match, such as ".wall", or else "".
  std::string key;
};

/// Fails on any that is not understood.
CssSelector parse_selector(std::string_view text, std::string_view place);

}  // namespace tilewright::svg

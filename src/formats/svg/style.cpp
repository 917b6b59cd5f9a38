#include "formats/svg/style.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

/// These are no properties: they give a geometry or a name.
constexpr std::string_view plain_attributes =
    "id class style d points x y width height rx ry r cx cy x1 y1 x2 y2 href viewBox "
    "preserveAspectRatio clipPathUnits requiredExtensions requiredFeatures pathLength xmlns "
    "version baseProfile zoomAndPan contentScriptType contentStyleType externalResourcesRequired "
    "data-* aria-* role name label title lang tabindex focusable target rel";

/// They concern text, the look of a stroke, the page round the drawing, or what is refused anyway.
constexpr std::string_view harmless_properties =
    "stroke-dash* stroke-line* stroke-miterlimit paint-order font* text-* letter-spacing "
    "word-spacing line-height writing-mode direction unicode-bidi white-space* inline-size kerning "
    "baseline-shift dominant-baseline alignment-baseline block-progression glyph-orientation-* "
    "shape-* image-rendering color-* solid-* flood-* lighting-color isolation enable-background "
    "background* margin* padding* border* max-width max-height vertical-align cursor "
    "pointer-events user-select transition* -inkscape-* inkscape-* --*";

struct Understood {
  std::string_view name;
  std::string_view initial;
  bool inherited = false;
  /// If it takes only these.
  std::string_view keywords;
};

constexpr auto understood = std::to_array<Understood>({
    {"fill", "black", true},
    {"fill-opacity", "1", true},
    {"fill-rule", "nonzero", true, "nonzero evenodd"},
    {"stroke", "none", true},
    {"stroke-opacity", "1", true},
    {"stroke-width", "1", true},
    {"vector-effect", "none", false, "none non-scaling-stroke"},
    {"color", "black", true},
    {"visibility", "visible", true, "visible hidden collapse"},
    {"display", "inline"},
    {"opacity", "1"},
    {"transform", "none"},
    {"overflow", "hidden", false, "visible auto hidden scroll clip"},
    {"clip-path", "none"},
    {"clip-rule", "nonzero", true, "nonzero evenodd"},
    {"stop-color", "black"},
    {"stop-opacity", "1"},
});

/// Editors write these out even where they do nothing.
constexpr auto turned_off = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"filter mask marker* animation* rotate scale translate", "none"},
    {"mix-blend-mode", "normal"},
    {"clip", "auto"},
    {"transform-box", "view-box"},
    {"transform-origin", "0 0"},
    {"transform-origin", "0px 0px"},
});

bool is_supported(const std::string& name, const std::string& value) {
  const auto known = std::ranges::find(understood, name, &Understood::name);
  if (known != understood.end()) {
    return known->keywords.empty() || is_among(value, known->keywords) ||
           is_among(value, "inherit initial unset");
  }
  return std::ranges::any_of(turned_off, [&](const auto& off) {
    return value == off.second && is_among(name, off.first);
  });
}

bool is_harmless_property(std::string_view name) {
  return std::ranges::count(understood, name, &Understood::name) == 0 &&
         is_among(name, harmless_properties);
}

std::string folded_value(std::string_view value) {
  std::string lower = lower_case(value);
  return lower.starts_with("url(") ? "url(" + std::string(value.substr(4)) : lower;
}

std::vector<Declaration> parse_declarations(std::string_view text, std::string_view place) {
  std::vector<Declaration> declarations;
  while (!text.empty()) {
    const std::string_view whole = take_until(text, ";");
    if (whole.empty()) continue;
    if (whole.starts_with('&')) {
      fail(place,
           "a style in an XML entity, '{};', is not read; export with presentation attributes",
           excerpt(whole));
    }
    if (find_outermost(whole, ":") == whole.size() || find_outermost(whole, "{") < whole.size()) {
      fail(place, "expected a CSS declaration such as fill: teal, not '{}'", excerpt(whole));
    }
    std::string_view rest = whole;
    std::string name = lower_case(take_until(rest, ":"));
    std::string value = folded_value(take_until(rest, "!"));
    if (value.empty() || is_harmless_property(name)) continue;
    declarations.push_back({std::move(name), std::move(value), !rest.empty()});
  }
  return declarations;
}

}  // namespace

void StyleSheet::add(std::string_view css, const std::string& place) {
  add_rules(without_comments(css), place, false);
}

void StyleSheet::add_rules(std::string_view css, const std::string& place, bool nested) {
  while (!(css = trimmed(css)).empty()) {
    const bool has_block = css.substr(find_outermost(css, "{;")).starts_with('{');
    std::string_view head = take_until(css, "{;");
    const std::string_view block = has_block ? take_until(css, "}") : "";
    if (!head.starts_with('@')) {
      blocks_.push_back(parse_declarations(block, place));
      while (!blocks_.back().empty() && !head.empty()) {
        rules_.push_back({parse_selector(take_until(head, ","), place), blocks_.size() - 1});
        index_.emplace(rules_.back().selector.key, rules_.size() - 1);
      }
      continue;
    }
    const std::string rule = lower_case(head);
    if (!nested && (rule == "@media screen" || rule == "@media all")) {
      add_rules(block, place, true);
    } else if (rule != "@media print" && !is_among(rule, "@charset* @font-* @keyframes* @page*")) {
      fail(place, "the CSS rule '{}' is not supported; give the styles plainly", excerpt(head));
    }
  }
}

std::vector<std::size_t> StyleSheet::rules_for(const XmlElement& element) {
  std::vector<std::size_t> found;
  const auto try_rules = [&](const std::string& key) {
    for (auto [rule, last] = index_.equal_range(key); rule != last && steps_left_ > 0; ++rule) {
      if (!rules_[rule->second].selector.matches(element.node(), steps_left_)) continue;
      found.push_back(rule->second);
      steps_left_ -= std::ssize(blocks_[rules_[rule->second].block]);
    }
  };
  try_rules("");
  try_rules('#' + element.text("id").value_or(""));
  for (std::string_view names = element.node().attribute("class").value(); !names.empty();) {
    try_rules(fmt::format(".{}", take_word(names)));
  }
  if (steps_left_ <= 0) fail(element.place(), "the style sheets are past the limit of their work");
  std::ranges::sort(found, {}, [&](std::size_t rule) {
    return std::pair(rules_[rule].selector.specificity, rule);
  });
  return found;
}

Properties StyleSheet::properties_of(const XmlElement& element) {
  Properties properties;
  for (const pugi::xml_attribute attribute : element.node().attributes()) {
    const std::string_view value = trimmed(attribute.value());
    steps_left_ -= std::ssize(value) / 8;
    const std::string name = attribute.name();
    // One with a prefix is an editor's own.
    const bool is_plain = name.find(':') != std::string::npos || is_among(name, plain_attributes);
    if (value.empty() || is_plain || is_harmless_property(name)) continue;
    properties[name] = folded_value(value);
  }
  const std::vector<std::size_t> rules = rules_for(element);
  const std::vector<Declaration> own =
      parse_declarations(without_comments(element.text("style").value_or("")), element.place());
  for (const bool important : {false, true}) {
    const auto apply = [&](const std::vector<Declaration>& declarations) {
      for (const Declaration& each : declarations) {
        if (each.important == important) properties[each.name] = each.value;
      }
    };
    for (const std::size_t rule : rules) apply(blocks_[rules_[rule].block]);
    apply(own);
  }
  return properties;
}

Properties computed(const Properties& declared, const Properties& parent) {
  Properties style;
  for (const auto& [name, initial, inherited, keywords] : understood) {
    const auto own = declared.find(name);
    std::string_view value = own == declared.end() ? "unset" : std::string_view(own->second);
    if (value == "unset") value = inherited ? "inherit" : "initial";
    if (value == "inherit" || (name == "color" && value == "currentcolor")) {
      value = parent.empty() ? initial : std::string_view(parent.find(name)->second);
    }
    style.emplace(name, value == "initial" ? initial : value);
  }
  return style;
}

void check_supported(const Properties& declared, const XmlElement& element) {
  for (const auto& [name, value] : declared) {
    if (is_supported(name, value)) continue;
    fail(element.place(),
         "'{}: {}' on <{}> is not supported; remove it, or make plain filled paths of its effect",
         excerpt(name), excerpt(value), excerpt(element.name()));
  }
}

}  // namespace tilewright::svg

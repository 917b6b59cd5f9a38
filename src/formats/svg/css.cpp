#include "formats/svg/css.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "formats/svg/css_text.hpp"
#include "formats/svg/vocabulary.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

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

std::string key_of(const CssSelector& selector) {
  for (const Condition& condition : selector.compounds.back().conditions) {
    if (condition.kind != Condition::Kind::attribute || condition.negated) continue;
    if (condition.name == "class" && condition.relation == '~') return '.' + condition.value;
    if (condition.name == "id" && condition.relation == '=') return '#' + condition.value;
  }
  return "";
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
        index_.emplace(key_of(rules_.back().selector), rules_.size() - 1);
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
      if (!matches(rules_[rule->second].selector, element.node(), steps_left_)) continue;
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
    if (value.empty() || is_plain_attribute(attribute.name())) continue;
    if (!is_harmless_property(attribute.name())) properties[attribute.name()] = folded_value(value);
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

}  // namespace tilewright::svg

#include "formats/svg/css_selector.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <span>

#include "base/fail.hpp"
#include "formats/svg/css_text.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

using ConditionKind = Condition::Kind;

constexpr std::size_t most_compounds = 100;

class SelectorParser {
 public:
  SelectorParser(std::string_view text, std::string_view place)
      : whole_(text), rest_(text), place_(place) {}

  CssSelector parse() && {
    do {
      Compound compound;
      if (!selector_.compounds.empty() && rest_.find_first_of(">+~") == 0) {
        compound.combinator = rest_.front();
        rest_ = trimmed(rest_.substr(1));
      }
      do {
        compound.conditions.push_back(condition());
      } while (!rest_.empty() && rest_.find_first_of(" \t\r\n>+~") != 0);
      selector_.compounds.push_back(std::move(compound));
      if (selector_.compounds.size() > most_compounds) refuse();
    } while (!(rest_ = trimmed(rest_)).empty());
    return std::move(selector_);
  }

 private:
  [[noreturn]] void refuse() const {
    fail(place_, "the CSS selector '{}' is not supported; use a class", excerpt(whole_));
  }

  bool take(std::string_view mark) {
    const bool found = rest_.starts_with(mark);
    if (found) rest_.remove_prefix(mark.size());
    return found;
  }

  std::string name() {
    const auto belongs = [](unsigned char byte) {
      return byte > 127 || std::isalnum(byte) != 0 || byte == '-' || byte == '_';
    };
    std::string found(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
    if (found.empty()) refuse();
    rest_.remove_prefix(found.size());
    return found;
  }

  Condition condition() {
    if (!take(":not(")) return simple();
    Condition inner = simple();
    if (!take(")")) refuse();
    inner.negated = !inner.negated;
    return inner;
  }

  Condition simple() {
    if (take("*")) return {.negated = true};
    if (take("#")) {
      ++selector_.specificity[0];
      return {ConditionKind::attribute, false, "id", '=', name()};
    }
    ++selector_.specificity[rest_.find_first_of(".[:") == 0 ? 1 : 2];
    if (take(".")) return {ConditionKind::attribute, false, "class", '~', name()};
    if (take("[")) return attribute();
    if (take(":")) return pseudo_class(lower_case(name()));
    return {.kind = ConditionKind::type, .name = name()};
  }

  Condition attribute() {
    rest_ = trimmed(rest_);
    Condition condition{.kind = ConditionKind::attribute, .name = name()};
    std::string_view test = take_until(rest_, "]");
    if (test.empty()) return condition;
    condition.relation = test.front();
    const std::string_view sign = take_until(test, "=");
    if (sign.size() > 1 ||
        std::string_view("=~|^$*").find(condition.relation) == std::string_view::npos)
      refuse();
    test = trimmed(test);
    if (find_outermost(test, " ") != test.size()) refuse();
    condition.value = unquoted(test);
    return condition;
  }

  Condition pseudo_class(const std::string& word) {
    if (word == "root") return {.kind = ConditionKind::root};
    if (is_among(word, "hover active focus focus-visible focus-within visited target")) return {};
    if (!is_among(word,
                  "first-child last-child nth-child nth-last-child first-of-type last-of-type "
                  "nth-of-type nth-last-of-type")) {
      refuse();
    }
    Condition position{.kind = ConditionKind::position,
                       .from_end = word.find("last") != std::string::npos,
                       .of_type = word.ends_with("type")};
    if (!word.starts_with("nth")) return position;
    if (!take("(")) refuse();
    std::string formula = lower_case(take_until(rest_, ")"));
    std::erase_if(formula, [](char byte) { return byte == ' ' || byte == '+'; });
    if (formula == "odd" || formula == "even") formula = formula == "odd" ? "2n1" : "2n";
    const std::size_t n = formula.find('n');
    const std::string offset = formula.substr(n + 1);
    position.offset = offset.empty() ? 0 : whole_number(offset);
    if (n == std::string::npos) return position;
    const std::string step = formula.substr(0, n);
    position.step = whole_number(step.empty() || step == "-" ? step + '1' : step);
    return position;
  }

  [[nodiscard]] int whole_number(std::string_view text) const {
    const std::optional<std::int16_t> number = parse_integer<std::int16_t>(text);
    if (!number) refuse();
    return *number;
  }

  std::string_view whole_;
  std::string_view rest_;
  std::string_view place_;
  CssSelector selector_;
};

pugi::xml_node sibling_of(pugi::xml_node node, bool later) {
  do {
    node = later ? node.next_sibling() : node.previous_sibling();
  } while (!node.empty() && node.type() != pugi::node_element);
  return node;
}

bool has_attribute(const Condition& condition, pugi::xml_node element, std::int64_t& steps) {
  const pugi::xml_attribute attribute = element.attribute(condition.name.c_str());
  if (attribute.empty()) return false;
  std::string_view text = attribute.value();
  steps -= std::ssize(text) / 64;
  const std::string& value = condition.value;
  if (condition.relation == '=') return text == value;
  if (condition.relation == '|') return text == value || text.starts_with(value + '-');
  if (value.empty()) return condition.relation == 0;
  if (condition.relation == '^') return text.starts_with(value);
  if (condition.relation == '$') return text.ends_with(value);
  if (condition.relation == '*') return text.find(value) != std::string_view::npos;
  while (!text.empty()) {
    if (take_word(text) == value) return true;
  }
  return false;
}

bool has_position(const Condition& condition, pugi::xml_node element, std::int64_t& steps) {
  int beyond = 1 - condition.offset;
  for (pugi::xml_node other = sibling_of(element, condition.from_end); !other.empty();
       other = sibling_of(other, condition.from_end), --steps) {
    if (!condition.of_type || local_name(other) == local_name(element)) ++beyond;
    if (condition.step <= 0 && beyond > 0) return false;
  }
  if (condition.step == 0) return beyond == 0;
  return beyond % condition.step == 0 && beyond / condition.step >= 0;
}

bool holds(const Condition& condition, pugi::xml_node element, std::int64_t& steps) {
  switch (condition.kind) {
    case ConditionKind::type:
      return local_name(element) == condition.name;
    case ConditionKind::attribute:
      return has_attribute(condition, element, steps);
    case ConditionKind::position:
      return has_position(condition, element, steps);
    case ConditionKind::root:
      return element.parent().type() == pugi::node_document;
    case ConditionKind::never:
      break;
  }
  return false;
}

bool chain_matches(std::span<const Compound> chain, pugi::xml_node element, std::int64_t& steps) {
  for (const Condition& condition : chain.back().conditions) {
    --steps;
    if (steps <= 0 || holds(condition, element, steps) == condition.negated) return false;
  }
  if (chain.size() == 1) return true;
  const char combinator = chain.back().combinator;
  const bool upward = combinator == ' ' || combinator == '>';
  do {
    element = upward ? element.parent() : sibling_of(element, false);
    if (element.type() != pugi::node_element) return false;
    if (chain_matches(chain.first(chain.size() - 1), element, steps)) return true;
  } while (steps > 0 && (combinator == ' ' || combinator == '~'));
  return false;
}

}  // namespace

CssSelector parse_selector(std::string_view text, std::string_view place) {
  return SelectorParser(text, place).parse();
}

bool matches(const CssSelector& selector, pugi::xml_node element, std::int64_t& steps) {
  return chain_matches(selector.compounds, element, steps);
}

std::string_view local_name(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

}  // namespace tilewright::svg

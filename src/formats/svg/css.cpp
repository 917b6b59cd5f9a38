#include "formats/svg/css.hpp"

#include <algorithm>
#include <cctype>

#include "base/fail.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

/// Matching recurses once for each.
constexpr std::size_t most_compounds = 100;

pugi::xml_node sibling_of(pugi::xml_node node, bool later) {
  do {
    node = later ? node.next_sibling() : node.previous_sibling();
  } while (!node.empty() && node.type() != pugi::node_element);
  return node;
}

/// `relation` is the sign before the '=', or '=' itself, or 0 if the attribute need only be there.
Matcher has_attribute(const std::string& name, char relation, const std::string& value) {
  return [=](pugi::xml_node element, std::int64_t& steps) {
    const pugi::xml_attribute attribute = element.attribute(name.c_str());
    if (attribute.empty()) return false;
    std::string_view text = attribute.value();
    steps -= std::ssize(text) / 64;
    if (relation == '=') return text == value;
    if (relation == '|') return text == value || text.starts_with(value + '-');
    if (value.empty()) return relation == 0;
    if (relation == '^') return text.starts_with(value);
    if (relation == '$') return text.ends_with(value);
    if (relation == '*') return text.find(value) != std::string_view::npos;
    while (!text.empty()) {
      if (take_word(text) == value) return true;
    }
    return false;
  };
}

/// Its position among its siblings is `step * n + offset`, for some n from 0.
Matcher has_position(int step, int offset, bool from_end, bool of_type) {
  return [=](pugi::xml_node element, std::int64_t& steps) {
    int beyond = 1 - offset;
    for (pugi::xml_node other = sibling_of(element, from_end); !other.empty();
         other = sibling_of(other, from_end), --steps) {
      if (!of_type || local_name(other) == local_name(element)) ++beyond;
      if (step <= 0 && beyond > 0) return false;
    }
    if (step == 0) return beyond == 0;
    return beyond % step == 0 && beyond / step >= 0;
  };
}

/// Matches an element if `before` matches one that the combinator leads to from it.
Matcher follows(Matcher before, char combinator) {
  return [before = std::move(before), combinator](pugi::xml_node element, std::int64_t& steps) {
    const bool upward = combinator == ' ' || combinator == '>';
    do {
      element = upward ? element.parent() : sibling_of(element, false);
      if (element.type() != pugi::node_element) return false;
      if (before(element, steps)) return true;
    } while (steps > 0 && (combinator == ' ' || combinator == '~'));
    return false;
  };
}

class SelectorParser {
 public:
  SelectorParser(std::string_view text, std::string_view place)
      : whole_(text), rest_(text), place_(place) {}

  CssSelector parse() && {
    selector_.matches = compound({});
    for (std::size_t count = 1; !(rest_ = trimmed(rest_)).empty(); ++count) {
      if (count == most_compounds) refuse();
      const char combinator = rest_.find_first_of(">+~") == 0 ? rest_.front() : ' ';
      if (combinator != ' ') rest_ = trimmed(rest_.substr(1));
      selector_.matches = compound(follows(std::move(selector_.matches), combinator));
    }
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

  /// The conditions on one element, and then `context`, if there is one.
  Matcher compound(Matcher context) {
    selector_.key.clear();
    std::vector<Matcher> conditions;
    do {
      conditions.push_back(take(":not(") ? negation() : simple());
    } while (!rest_.empty() && rest_.find_first_of(" \t\r\n>+~") != 0);
    if (context) conditions.push_back(std::move(context));
    return [all = std::move(conditions)](pugi::xml_node element, std::int64_t& steps) {
      return std::ranges::all_of(all, [&](const Matcher& holds) {
        --steps;
        return steps > 0 && holds(element, steps);
      });
    };
  }

  Matcher negation() {
    const std::string key = selector_.key;
    const Matcher inner = simple();
    selector_.key = key;
    if (!take(")")) refuse();
    return std::not_fn(inner);
  }

  Matcher simple() {
    if (take("*")) return [](auto&&...) { return true; };
    if (take("#")) {
      ++selector_.specificity[0];
      selector_.key = '#' + name();
      return has_attribute("id", '=', selector_.key.substr(1));
    }
    ++selector_.specificity[rest_.find_first_of(".[:") == 0 ? 1 : 2];
    if (take(".")) {
      selector_.key = '.' + name();
      return has_attribute("class", '~', selector_.key.substr(1));
    }
    if (take("[")) return attribute();
    if (take(":")) return pseudo_class(lower_case(name()));
    return [type = name()](pugi::xml_node element, auto&) { return local_name(element) == type; };
  }

  Matcher attribute() {
    rest_ = trimmed(rest_);
    const std::string key = name();
    std::string_view test = take_until(rest_, "]");
    if (test.empty()) return has_attribute(key, 0, "");
    const char relation = test.front();
    if (test.find_first_of("=~|^$*") != 0 || take_until(test, "=").size() > 1) refuse();
    test = trimmed(test);
    if (find_outermost(test, " ") != test.size()) refuse();
    return has_attribute(key, relation, std::string(unquoted(test)));
  }

  Matcher pseudo_class(const std::string& word) {
    if (word == "root") {
      return [](pugi::xml_node element, auto&) { return element.parent() == element.root(); };
    }
    if (is_among(word, "hover active focus focus-visible focus-within visited target")) {
      return [](auto&&...) { return false; };
    }
    if (!is_among(word,
                  "first-child last-child nth-child nth-last-child first-of-type last-of-type "
                  "nth-of-type nth-last-of-type")) {
      refuse();
    }
    const auto [step, offset] = word.starts_with("nth") ? formula() : std::pair(0, 1);
    return has_position(step, offset, word.find("last") != std::string::npos,
                        word.ends_with("type"));
  }

  /// The step and the offset in brackets such as (2n + 1).
  std::pair<int, int> formula() {
    if (!take("(")) refuse();
    std::string text = lower_case(take_until(rest_, ")"));
    std::erase_if(text, [](char byte) { return byte == ' ' || byte == '+'; });
    if (text == "odd" || text == "even") return {2, text == "odd" ? 1 : 0};
    const auto number = [&](const std::string& digits) {
      const std::optional<std::int16_t> value = parse_integer<std::int16_t>(digits);
      if (!value) refuse();
      return *value;
    };
    const std::size_t n = text.find('n');
    const int offset = n + 1 == text.size() ? 0 : number(text.substr(n + 1));
    if (n == std::string::npos) return {0, offset};
    const std::string step = text.substr(0, n);
    return {number(step.empty() || step == "-" ? step + '1' : step), offset};
  }

  std::string_view whole_;
  std::string_view rest_;
  std::string_view place_;
  CssSelector selector_;
};

}  // namespace

std::string without_comments(std::string_view css) {
  std::string code;
  for (std::size_t start = 0; (start = css.find("/*")) != std::string_view::npos;) {
    code += css.substr(0, start);
    css.remove_prefix(std::min(css.find("*/", start + 2), css.size() - 2) + 2);
  }
  return code.append(css);
}

std::size_t find_outermost(std::string_view text, std::string_view marks) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (depth == 0 && marks.find(byte) != std::string_view::npos) return at;
    if (byte == '"' || byte == '\'') at = std::min(text.find(byte, at + 1), text.size());
    if (byte == '(' || byte == '[' || byte == '{') ++depth;
    if (depth > 0 && (byte == ')' || byte == ']' || byte == '}')) --depth;
  }
  return text.size();
}

std::string_view take_until(std::string_view& text, std::string_view marks) {
  const std::string_view part = text.substr(0, find_outermost(text, marks));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return trimmed(part);
}

std::string_view unquoted(std::string_view text) {
  const bool is_quoted = text.size() > 1 && (text[0] == '"' || text[0] == '\'');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::string_view known = take_word(words);
    if (known.ends_with('*') ? word.starts_with(known.substr(0, known.size() - 1))
                             : word == known) {
      return true;
    }
  }
  return false;
}

std::string_view local_name(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

CssSelector parse_selector(std::string_view text, std::string_view place) {
  return SelectorParser(text, place).parse();
}

}  // namespace tilewright::svg

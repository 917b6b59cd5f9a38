// Style sheets, and the cascade that gives an element its properties.
#pragma once

#include <map>

#include "formats/io/xml.hpp"
#include "formats/svg/css.hpp"

namespace tilewright::svg {

/// By name. They are in lower case, but for a value with a url().
using Properties = std::map<std::string, std::string, std::less<>>;

struct Declaration {
  std::string name;
  std::string value;
  bool important = false;
};

class StyleSheet {
 public:
  /// Fails on a selector or an at-rule that is not understood.
  void add(std::string_view css, const std::string& place);
  /// From its attributes, the rules and its own style. Nothing is inherited.
  Properties properties_of(const XmlElement& element);

 private:
  struct Rule {
    CssSelector selector;
    std::size_t block;
  };

  void add_rules(std::string_view css, const std::string& place, bool nested);
  /// In the order of the cascade.
  std::vector<std::size_t> rules_for(const XmlElement& element);

  std::vector<std::vector<Declaration>> blocks_;
  std::vector<Rule> rules_;
  /// By the keys of their selectors.
  std::multimap<std::string, std::size_t, std::less<>> index_;
  /// It bounds the work on a file whose every rule is tried on every element.
  std::int64_t steps_left_ = 20'000'000;
};

/// Every property that is understood, as an element has it from what it declares and inherits.
Properties computed(const Properties& declared, const Properties& parent);

/// Fails on a property that is not understood, unless its value turns it off.
void check_supported(const Properties& declared, const XmlElement& element);

}  // namespace tilewright::svg

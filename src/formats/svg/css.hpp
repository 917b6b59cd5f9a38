// Style sheets, and the cascade that gives an element its declared properties.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/io/xml.hpp"
#include "formats/svg/css_selector.hpp"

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
  /// By a class or an id that the subject must have, such as ".wall", or else by "".
  std::multimap<std::string, std::size_t, std::less<>> index_;
  std::int64_t steps_left_ = 20'000'000;
};

}  // namespace tilewright::svg

// The parts of a recipe's writer that stand beside their readers. The rest needs files.
#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"
#include "json/json_text.hpp"

namespace tilewright {

inline JsonText one_or_list(const std::vector<std::string>& words) {
  return words.size() == 1 ? JsonText(words.front()) : JsonText::list(words);
}

/// As text where a double would round it.
JsonText exact_number(std::integral auto number) {
  return std::abs(static_cast<double>(number)) < 0x1p53 ? JsonText(number) : std::to_string(number);
}

JsonText json_of_constraint(const ConstraintEntry& entry);
/// Its seed, and whatever else of its search bears on the cells.
JsonText json_of_search(const Content& content);

}  // namespace tilewright

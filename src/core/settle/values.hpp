// Checks of the small parts of a recipe. They also compose names, and fill in empty places.
#pragma once

#include "base/fail.hpp"
#include "base/names.hpp"
#include "tilewright/recipe.hpp"

namespace tilewright {

void check_name(std::string& name, const std::string& place);
void check_names(std::vector<std::string>& names, const std::string& place);
/// It needs a word, unless it may be empty.
void check_selector(Selector& selector, const std::string& place, bool may_be_empty = false);
void check_shape(const Shape& shape, const std::string& place);
/// They fill its shape, and each is one of its tiles, undecided or absent.
void check_cells(const Map& map, const std::string& place);
void check_map(Map& map, const std::string& place);
/// Fails if it is too large, or has undecided cells.
void check_sample(const Sample& sample);

/// A program can cast any number to an enumeration.
template <typename Enum>
void check_known(Enum value, const std::string& place) {
  check_index(static_cast<std::size_t>(value), names_of(value).size(), "value", place);
}

/// Calls `check` on each item, once it has a place: by default, `list` with its index.
template <typename Item, typename Check>
void for_each_placed(std::vector<Item>& items, const std::string& list, Check check) {
  for (Item& item : items) {
    if (item.place.empty()) item.place = fmt::format("{}[{}]", list, &item - items.data());
    check(item);
  }
}

void check_sample_weight(double weight, const std::string& place);

}  // namespace tilewright

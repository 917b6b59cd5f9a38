// What the writers of a recipe's sections share. Each is the reverse of a reader in `recipe`.
#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"
#include "formats/json_text.hpp"
#include "formats/recipe/files.hpp"

namespace tilewright {

JsonText json_of_recipe(const Content& content, RecipeFiles& files);
JsonText json_of_grid(const Content& content, RecipeFiles& files);
/// Adds the keys that steer.
void write_steering(const Content& content, RecipeFiles& files, JsonText& root);

JsonText word_list(const std::vector<std::string>& words);
JsonText one_or_list(const std::vector<std::string>& words);

template <typename Numbers>
JsonText number_list(const Numbers& numbers) {
  JsonText list = JsonText::list();
  for (const auto number : numbers) list.add(JsonText::number(static_cast<double>(number)));
  return list;
}

}  // namespace tilewright

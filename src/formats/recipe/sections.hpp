// What the writers of a recipe's sections share. Each is the reverse of a reader in `recipe`.
#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"
#include "formats/recipe/files.hpp"
#include "json/json_text.hpp"
#include "recipe/writing.hpp"

namespace tilewright {

JsonText json_of_recipe(const Content& content, RecipeFiles& files);
JsonText json_of_grid(const Content& content, RecipeFiles& files);
/// Adds the keys that steer.
void write_steering(const Content& content, RecipeFiles& files, JsonText& root);

}  // namespace tilewright

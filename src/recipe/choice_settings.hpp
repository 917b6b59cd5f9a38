// How tiles are chosen: `frequencies`, `likeness` and `algorithm`, as keys and as options.
#pragma once

#include "content/recipe.hpp"
#include "recipe/json_node.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

/// The recipe's samples and model are read already.
void read_choice_keys(const JsonNode& root, Recipe& recipe);

/// An option replaces its own key, and drops any key that contradicts it.
void apply_choice_options(Steering& steering, const InputOptions& options);

}  // namespace tilewright

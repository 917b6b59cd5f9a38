// How tiles are chosen: `frequencies`, `likeness` and `algorithm`, as keys and as options.
#pragma once

#include "content/content.hpp"
#include "json/json_node.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

/// The recipe's samples and model are read already.
void read_choice_keys(const JsonNode& root, Content& content);

/// An option replaces its own key, and drops any key that contradicts it.
void apply_choice_options(Steering& steering, const InputOptions& options);

}  // namespace tilewright

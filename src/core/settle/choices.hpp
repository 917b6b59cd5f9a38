// How tiles are chosen: `frequencies`, `likeness` and `algorithm`, as keys and as options.
#pragma once

#include "content/content.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

/// Fails on a key that is out of range, or that contradicts another.
void check_choices(Content& content);

/// An option replaces its own key, and drops any key that contradicts it.
void apply_choice_options(Steering& steering, const InputOptions& options);

}  // namespace tilewright

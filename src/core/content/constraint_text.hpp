// Constraints in the user's words, for messages.
#pragma once

#include "content/steering.hpp"

namespace tilewright {

/// "'sea' or 'sand'"
std::string selector_text(const Selector& selector);

/// As a recipe's "type" has it.
std::string_view constraint_type(const ConstraintEntry& entry);
/// "the pin of 'sea' at 2,3"
std::string constraint_text(const ConstraintEntry& entry);

}  // namespace tilewright

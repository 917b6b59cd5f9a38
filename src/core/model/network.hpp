// From a constraint's ways to the values that take part, and the sides on which each is open.
#pragma once

#include "constraints/compile.hpp"
#include "model/model.hpp"

namespace tilewright {

/// The values of `more` take part too. Throws an InputError if the ways name a label or a side that
/// there is not.
constraints::Network network_of(const Ways& ways, const Bitset& more, const Model& model,
                                const constraints::Resolver& resolver);

}  // namespace tilewright

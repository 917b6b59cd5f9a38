// What ties the bottom and the top of the output to those of the samples.
#pragma once

#include <vector>

#include "model/restrictions.hpp"

namespace tilewright {

/// The restrictions that Learning::ground and Learning::keep_ends ask for.
std::vector<Restriction> ground_and_ends(const Content& content, const Model& model);

}  // namespace tilewright

// What only steers choices: matching frequencies, and clustering.
#pragma once

#include "model/model.hpp"

namespace tilewright {

void steer_choices(const Content& content, const Model& model, Problem& problem);

}  // namespace tilewright

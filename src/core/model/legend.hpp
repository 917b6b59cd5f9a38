#pragma once

#include <string>
#include <vector>

#include "content/steering.hpp"
#include "model/model.hpp"

namespace tilewright {

/// Gives each of the map's names that a key of the legend covers an entry of its own. A key is a
/// name in the map, or any word for tiles of `model`, and the key that names the fewest wins.
/// Throws an InputError for a key that names nothing, or two that are as narrow and disagree.
/// Characters and colours to spare are dropped instead, and it gives a warning for each.
std::vector<std::string> spell_out_legend(Painting& painting, const Model& model);

/// The same for a map that `recipe` generates, with `model` as its own. Every value that it may
/// give gets an entry, so that a name that means nothing is found whatever the seed.
std::vector<std::string> spell_out_legend(Painting& painting, const Content& content,
                                          const Model& model);

}  // namespace tilewright

// The steps of build_model. The values come from tiles or samples, and the rules from pairs or
// patterns.
#pragma once

#include "model/model.hpp"

namespace tilewright {

/// Makes a value of each variant of the recipe's tiles, with its names, look and weight.
void list_variants(const Content& content, Model& model);

/// Makes a value of each name in the samples, with its tags and look, and numbers their cells.
void number_samples(const Content& content, Model& model);

/// The tiled model: makes each value one of the solver's tiles, and says which may be neighbours.
Rules pair_rules(const Content& content, Model& model);

/// The overlapping model: makes each window of the samples one of the solver's tiles.
Rules pattern_rules(const Content& content, Model& model);

/// How a tile is drawn. Its colour is the entry's, else the one that its name spells, else the mean
/// of its art or corners, else one that suits its name, else the palette's colour number `index`.
/// Its corners are those of the entry, not yet turned.
Look look_of(const Content& content, const TileEntry& entry, Image art, std::size_t index);

}  // namespace tilewright

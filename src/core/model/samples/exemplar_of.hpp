// From a recipe's samples to what a search copies from.
#pragma once

#include "model/model.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {

/// Of a recipe that has samples, on a lattice.
std::shared_ptr<const Exemplar> exemplar_of(const Content& content, const Model& model);

/// How the recipe asks for its exemplar to be copied.
Likeness likeness_of(const Content& content, std::shared_ptr<const Exemplar> exemplar);

/// What the samples are like as a whole, if these are their views.
Traits traits_of(const Content& content, const Model& model, std::span<const View> views);

// Where colours are learnt in classes, the solver knows only the class of each pixel.

/// As Traits::fine_marks: a mark for each group of colours that the eye would hardly tell apart.
std::vector<Mark> tone_marks(const Content& content, const Model& model);

/// Gives each decided cell of a map from read_out the true colour of the place that it was copied
/// from. `origins` has one for each cell of the problem.
void shade(const Content& content, const Grid& grid, const Model& model, const Exemplar& exemplar,
           std::span<const Origin> origins, Map& map);

/// Gives back their own colours to the cells that were kept or pinned, and to those of `former`,
/// which may be empty, that are still of the same class.
void restore_shades(const Content& content, const Model& model,
                    std::span<const std::int32_t> former, Map& map);

}  // namespace tilewright

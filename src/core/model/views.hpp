// The samples in the solver's tiles, turned and mirrored in each way in which they are learnt.
#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"
#include "model/samples.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {

/// Their sources number the cells of each sample, once for each way. Of a large sample each way
/// shows only one band, so that they take no longer to make than the sample takes to read.
std::vector<View> views_of(const Content& content, const Model& model,
                           std::span<const NumberedSample> samples);

}  // namespace tilewright

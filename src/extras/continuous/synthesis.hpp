// Continuous model synthesis (Merrell and Manocha, 2008). Planes parallel to the example's faces
// cut a box. Each vertex where they cross takes one of the neighbourhoods that the example has, so
// that the two ends of every line agree. stages.hpp lists the stages.
#pragma once

#include <string_view>

#include "content/polygons.hpp"
#include "tilewright/continuous.hpp"

namespace tilewright::continuous {

struct Synthesis {
  /// Without the figures that come from verifying.
  ShapeReport report;
  Polygons shapes;
  /// The example as it was understood: its parts joined, its faces merged, and fitted to the
  /// planes.
  Polygons example;
};

/// `name` is for messages, and `share` is kept at how much of the work is done. Both throw an
/// InputError for a bad example or option.
Synthesis synthesise(const Figure& example, std::string_view name, const ShapeOptions& options,
                     double& share);
Synthesis synthesise(const Drawing& example, std::string_view name, const ShapeOptions& options,
                     double& share);

}  // namespace tilewright::continuous

// Continuous model synthesis (Merrell and Manocha, 2008). Planes parallel to the example's faces
// cut a box. Each vertex where they cross takes one of the neighbourhoods that the example has, so
// that the two ends of every line agree. stages.hpp lists the stages.
#pragma once

#include "continuous/stages.hpp"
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

/// `share` is kept at how much of the work is done. Throws an InputError for a bad example or
/// option.
Synthesis synthesise(Surface surface, const ShapeOptions& options, double& share);

}  // namespace tilewright::continuous

// The whole of the C++ interface.
//
//   const auto coast = tilewright::Generator::load({"coast.json"});
//   const tilewright::Result map = coast.generate({.seed = 2026});
//   if (map.solved()) map.save("coast.png");
#pragma once

#include "tilewright/constraints.hpp"
#include "tilewright/continuous.hpp"
#include "tilewright/editing.hpp"
#include "tilewright/error.hpp"
#include "tilewright/evolution.hpp"
#include "tilewright/explanation.hpp"
#include "tilewright/findings.hpp"
#include "tilewright/generator.hpp"
#include "tilewright/grid.hpp"
#include "tilewright/image.hpp"
#include "tilewright/input.hpp"
#include "tilewright/jobs.hpp"
#include "tilewright/kinds.hpp"
#include "tilewright/map.hpp"
#include "tilewright/options.hpp"
#include "tilewright/patience.hpp"
#include "tilewright/placement.hpp"
#include "tilewright/play.hpp"
#include "tilewright/recipe.hpp"
#include "tilewright/result.hpp"
#include "tilewright/run.hpp"
#include "tilewright/samples.hpp"
#include "tilewright/scope.hpp"
#include "tilewright/search.hpp"
#include "tilewright/steering.hpp"
#include "tilewright/tiles.hpp"
#include "tilewright/version.hpp"
#include "tilewright/window_size.hpp"
#include "tilewright/world.hpp"

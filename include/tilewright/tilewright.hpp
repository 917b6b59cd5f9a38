// The whole of the C++ interface.
//
//   const auto coast = tilewright::Generator::load({"coast.json"});
//   const tilewright::Result map = coast.generate({.seed = 2026});
//   if (map.solved()) map.save("coast.png");
#pragma once

#include "tilewright/continuous.hpp"
#include "tilewright/error.hpp"
#include "tilewright/evolution.hpp"
#include "tilewright/explanation.hpp"
#include "tilewright/findings.hpp"
#include "tilewright/generator.hpp"
#include "tilewright/input.hpp"
#include "tilewright/kinds.hpp"
#include "tilewright/patience.hpp"
#include "tilewright/placement.hpp"
#include "tilewright/result.hpp"
#include "tilewright/run.hpp"
#include "tilewright/samples.hpp"
#include "tilewright/search.hpp"
#include "tilewright/version.hpp"
#include "tilewright/window_size.hpp"
#include "tilewright/world.hpp"

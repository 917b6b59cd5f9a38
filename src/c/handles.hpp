// What the handles of the C interface hold.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "tilewright/tilewright.h"
#include "tilewright/tilewright.hpp"

// NOLINTBEGIN(readability-identifier-naming): the C header names these.

struct tw_buffer {
  /// Ends with a zero that is not counted. Unlike a short string's, these bytes are always aligned.
  std::vector<char> bytes;
};

struct tw_canceller {
  std::atomic<bool> cancelled{false};
  std::atomic<double> share{0};
};

struct tw_samples {
  std::vector<tilewright::SampleData> list;
};

struct tw_generator {
  tilewright::Generator generator;
  /// For its searches and worlds.
  tilewright::Options defaults;
  /// Kept so that their names can be lent.
  std::vector<tilewright::TileVariant> variants;
};

struct tw_run {
  tilewright::Run run;
  std::atomic<bool> cancelled{false};
};

struct tw_result {
  tilewright::Result result;
};

struct tw_world {
  tilewright::World world;
};

// NOLINTEND(readability-identifier-naming)

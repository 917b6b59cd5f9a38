#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"
#include "model/steering/cell_runs.hpp"
#include "tilewright/explanation.hpp"

namespace tilewright {

/// What an explanation speaks of.
struct Compiled {
  const Content& content;
  const Model& model;
};

/// Why there is no result.
struct Failure {
  /// The first line says what happened, and the others spell out the explanation.
  std::string message;
  Explanation explanation;
  /// For each cause of the clash, the positions that it speaks of.
  std::vector<CellRuns> clashing;
  /// Whether looking for the cause has proved that there is no result.
  bool is_proof = false;
};

}  // namespace tilewright

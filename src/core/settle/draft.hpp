#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "content/content.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

/// A recipe as its files give it, before the options and the defaults settle its learning and its
/// grid. The defaults come last because they depend on the options.
struct Draft {
  Content content;
  /// What the files say of the things that options can override.
  InputOptions stated;
  Axes wrap{};
  /// Only the largest hexagon that fits in the size has cells.
  bool hexagonal_outline = false;
  /// If there are 3D modules, makes them tiles.
  std::function<void(Draft&, const InputOptions&)> settle_modules;
  /// The model for these samples where nothing says otherwise.
  ModelType usual_model = ModelType::overlapping;
};

/// Fails on an option that is out of range, or that cannot apply to this input.
Content settle(Draft draft, const InputOptions& options);

}  // namespace tilewright

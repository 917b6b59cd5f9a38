#include "engine/copying.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>

#include "content/colour_names.hpp"

namespace tilewright {

std::optional<std::string> copying_warning(const Source& source) {
  // In a tiny sample nothing has room to repeat, and yet its patterns may fit in many ways.
  constexpr std::size_t least_pixels = 256;
  constexpr double least_share = 0.8;

  // Such weights no longer say how often a pattern occurs.
  if (source.content().learning.equal_weights) return std::nullopt;
  if (!source.content().colour_classes.empty()) return std::nullopt;
  const Model& model = source.model();
  std::size_t pixels = 0;
  for (const Sample& sample : source.content().samples) pixels += sample.map.cells.size();
  const auto is_colour = [](const std::string& name) { return named_colour(name).has_value(); };
  if (pixels < least_pixels || !std::ranges::all_of(model.values, is_colour)) return std::nullopt;

  // A pattern weighs as often as it occurs, unless the recipe gives its colours weights.
  double all = 0;
  for (const double weight : model.weights) all += weight;
  const double share = static_cast<double>(std::ranges::count(model.weights, 1.0)) / all;
  if (!(share >= least_share)) return std::nullopt;
  return fmt::format(
      "{}: {:.0f}% of this sample is patterns that occur only once, as in a photograph, and the "
      "method can only copy such a sample; it has {} colours, so try --colours {}",
      source.content().place, 100 * share, model.values.size(),
      std::clamp<std::size_t>(model.values.size() / 2, 2, 8));
}

}  // namespace tilewright

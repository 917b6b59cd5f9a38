// What the layers of the core need to know of the steering, and how they speak of it.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

#include "base/shape.hpp"
#include "tilewright/steering.hpp"
#include "tilewright/version.hpp"

namespace tilewright {

inline constexpr double default_likeness = 0.5;

/// Shares of the cells are compared in whole billionths, so that a tenth of 30 is exactly 3.
inline constexpr std::uint64_t billion = 1'000'000'000;
inline std::uint64_t billionths(double share) {
  return static_cast<std::uint64_t>(std::llround(share * billion));
}

/// What one run adds to the steering. What depends on a part that is missing is left out.
struct RunContext {
  /// For noise that has no seed of its own.
  std::optional<std::uint64_t> seed;
  /// What CoarseMap::content gave.
  std::optional<Map> coarse;
  /// If the map is a part of an endless world, the x and y of its first cell.
  std::optional<std::array<std::int64_t, 2>> origin;
};

/// Every constraint does but a pin and a border, which only restrict some cells.
bool binds_whole_map(const ConstraintEntry& entry);

/// It is a `reach` or a `route`.
inline bool is_played(const ConstraintEntry& entry) {
  return std::holds_alternative<Reach>(entry.rule) || std::holds_alternative<Route>(entry.rule);
}

/// Whether the problem itself differs from one RunContext to the next.
bool depends_on_seed(const Steering& steering);

/// Whether it has noise without a seed of its own.
bool depends_on_seed(const Scope& scope);

/// Whether a recipe's steering, or the options, ask for the cells of the plain algorithm.
bool is_plain(const auto& settings) {
  return settings.frequencies == Frequencies::weighted || settings.algorithm == oldest_algorithm;
}

// For messages, in the user's words.

/// "'sea' or 'sand'"
std::string selector_text(const Selector& selector);

/// As a recipe's "type" has it.
std::string_view constraint_type(const ConstraintEntry& entry);
/// "the pin of 'sea' at 2,3"
std::string constraint_text(const ConstraintEntry& entry);

}  // namespace tilewright

// How the values of enumerations are spelt: on the command line, in JSON and in messages.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "tilewright/constraints.hpp"
#include "tilewright/grid.hpp"
#include "tilewright/kinds.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

using Spellings = std::span<const std::string_view>;

namespace spellings {
template <typename... Words>
constexpr std::array<std::string_view, sizeof...(Words)> list(Words... words) {
  return {words...};
}

inline constexpr auto axes = list("x", "y", "z", "w");
inline constexpr auto sides = list("-x", "+x", "-y", "+y", "-z", "+z", "-w", "+w");
inline constexpr auto scans = list("x", "-x", "y", "-y", "z", "-z", "w", "-w");
inline constexpr auto letters = list("X", "I", "\\", "L", "T", "F");
inline constexpr auto grids = list("square", "hexagon", "staggered", "triangle", "mesh", "graph");
inline constexpr auto models = list("tiled", "overlapping");
inline constexpr auto frequencies = list("weighted", "match");
inline constexpr auto orders = list("auto", "entropy", "fewest", "scanline", "ring");
inline constexpr auto policies =
    list("auto", "repair", "backtrack", "restart", "blocks", "nested", "stop");
inline constexpr auto instructions = list("auto", "portable", "avx2", "avx512");
inline constexpr auto statuses =
    list("running", "solved", "impossible", "gave_up", "stopped", "cancelled");
inline constexpr auto metrics = list("longest-route", "regions", "share", "variety");
}  // namespace spellings

// The name of each value of an enumeration, in order. The argument gives only its type.
constexpr Spellings names_of(Axis /*any*/) {
  return spellings::axes;
}
constexpr Spellings names_of(Side /*any*/) {
  return spellings::sides;
}
constexpr Spellings names_of(Letter /*any*/) {
  return spellings::letters;
}
constexpr Spellings names_of(GridType /*any*/) {
  return spellings::grids;
}
constexpr Spellings names_of(ModelType /*any*/) {
  return spellings::models;
}
constexpr Spellings names_of(Frequencies /*any*/) {
  return spellings::frequencies;
}
constexpr Spellings names_of(Order /*any*/) {
  return spellings::orders;
}
constexpr Spellings names_of(OnConflict /*any*/) {
  return spellings::policies;
}
constexpr Spellings names_of(Instructions /*any*/) {
  return spellings::instructions;
}
constexpr Spellings names_of(Status /*any*/) {
  return spellings::statuses;
}
constexpr Spellings names_of(Metric /*any*/) {
  return spellings::metrics;
}

template <typename Enum>
std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

/// "x", or "-x" if backwards.
inline std::string_view name_of(Scan scan) {
  return spellings::scans.at(2 * scan.axis + (scan.backwards ? 1 : 0));
}

}  // namespace tilewright

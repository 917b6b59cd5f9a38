// How the values of enumerations are spelt: on the command line, in JSON and in messages.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <tuple>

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

template <typename Enum>
struct Of {
  Spellings names;
};

inline constexpr std::tuple by_type{
    Of<Axis>{axes},       Of<Side>{sides},          Of<Letter>{letters},
    Of<GridType>{grids},  Of<ModelType>{models},    Of<Frequencies>{frequencies},
    Of<Order>{orders},    Of<OnConflict>{policies}, Of<Instructions>{instructions},
    Of<Status>{statuses}, Of<Metric>{metrics}};
}  // namespace spellings

/// The name of each value of an enumeration, in order. The argument gives only its type.
template <typename Enum>
constexpr Spellings names_of(Enum /*any*/) {
  return std::get<spellings::Of<Enum>>(spellings::by_type).names;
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

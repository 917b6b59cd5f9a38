#pragma once

#include <string_view>

namespace tilewright {

/// Such as "1.2.0". It lasts for ever, and a zero byte follows it.
std::string_view version();

/// The numbers of the algorithms that can be asked for.
inline constexpr int oldest_algorithm = 2;
inline constexpr int newest_algorithm = 3;

/// The newest. It is raised whenever the same input, options and seed come to give other cells.
int algorithm();

}  // namespace tilewright

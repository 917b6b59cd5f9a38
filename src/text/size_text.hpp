#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "tilewright/scope.hpp"

namespace tilewright {

/// The numbers of a size such as "40x28" or "30x30x10". Shape::of checks their range.
std::vector<std::int64_t> parse_size(std::string_view text, std::string_view place);

/// "-8,16,64x48": the corner, and then the size.
Rectangle rectangle_named(std::string_view name, std::string_view place);
/// Whether it is meant for a rectangle, where a file's name would do too.
bool is_rectangle_name(std::string_view name);

}  // namespace tilewright

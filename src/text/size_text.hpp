#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tilewright {

/// The numbers of a size such as "40x28" or "30x30x10". Shape::of checks their range.
std::vector<std::int64_t> parse_size(std::string_view text, std::string_view place);

}  // namespace tilewright

// Readers for the values of options. Each takes JSON's own form, and the command line's text.
#pragma once

#include <cstdint>
#include <vector>

#include "json/json_node.hpp"
#include "tilewright/options.hpp"

namespace tilewright {

/// Text serves for the numbers that JSON cannot hold exactly.
std::uint64_t read_large_number(const JsonNode& node, std::uint64_t least = 0);
double number_within(const JsonNode& node, double least, double most);
/// Text that is not empty.
const std::string& word_of(const JsonNode& node);
/// 16, [40, 28] or "40x28"
std::vector<std::int64_t> sizes_of(const JsonNode& node);
std::vector<int> sides_of(const JsonNode& node);
/// [80, 12.5] or "80x12.5"
std::vector<double> lengths_of(const JsonNode& node);
/// "8,16,64x48" or [8, 16, 64, 48]. With an odd number, as for a world, the last is a height.
Rectangle rectangle_of(const JsonNode& node);
/// A rectangle, a mask's path, or a list of those.
void read_reroll(const JsonNode& node, Options& options);

}  // namespace tilewright

// tinygltf follows no index, and takes a value of the wrong type as one that was left out.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "json/json_node.hpp"

namespace tilewright {

/// Past this, areas would overflow.
inline constexpr double largest_gltf_number = 1e9;

/// Fails, naming the place in the JSON, unless the version and the required extensions are known,
/// and all but the materials have valid indices, types and buffer views.
void check_gltf(const JsonNode& root);

/// An index into the file's `list`, which has `count` items.
std::size_t gltf_index(const JsonNode& index, std::size_t count, std::string_view list);

float gltf_number(const JsonNode& node);
std::vector<float> gltf_numbers(const JsonNode& list, std::size_t count);

}  // namespace tilewright

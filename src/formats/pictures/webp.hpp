#pragma once

#include <cstdint>
#include <string_view>

#include "content/image.hpp"

namespace tilewright {

bool is_webp(std::string_view bytes);

Image decode_webp(std::string_view bytes, std::string_view place, std::uint64_t most_pixels);

}  // namespace tilewright

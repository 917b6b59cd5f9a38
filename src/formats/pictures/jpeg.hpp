#pragma once

#include <cstdint>
#include <string_view>

#include "content/image.hpp"

namespace tilewright {

bool is_jpeg(std::string_view bytes);

/// Grey, in colour or in inks, baseline or progressive. The pixels lie as they are stored, and no
/// colour profile is applied. Fails on damage that costs any pixel.
Image decode_jpeg(std::string_view bytes, std::string_view place, std::uint64_t most_pixels);

/// The same, turned and mirrored as its Exif orientation says.
Image decode_upright_jpeg(std::string_view bytes, std::string_view place,
                          std::uint64_t most_pixels);

}  // namespace tilewright

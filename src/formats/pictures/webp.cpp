#include "formats/pictures/webp.hpp"

#include <webp/decode.h>

#include "base/fail.hpp"

namespace tilewright {

bool is_webp(std::string_view bytes) {
  return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Image decode_webp(std::string_view bytes, std::string_view place, std::uint64_t most_pixels) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  Image image;
  if (WebPGetInfo(data, bytes.size(), &image.width, &image.height) == 0) {
    fail(place, "the WebP file is truncated or damaged");
  }
  const std::uint64_t pixels = static_cast<std::uint64_t>(image.width) * image.height;
  if (pixels > most_pixels) {
    fail(place, "a picture of {}x{} is past the limit of {} pixels", image.width, image.height,
         most_pixels);
  }
  image.pixels.resize(pixels);
  if (WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                         sizeof(Colour) * pixels, 4 * image.width) == nullptr) {
    fail(place, "the WebP file is truncated, damaged or animated");
  }
  return image;
}

}  // namespace tilewright

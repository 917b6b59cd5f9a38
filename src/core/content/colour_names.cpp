#include "content/colour_names.hpp"

#include <fmt/core.h>

#include <bit>
#include <charconv>
#include <cstdlib>
#include <unordered_map>

namespace tilewright {

std::string colour_name(Colour colour) {
  colour = visible(colour);
  const std::string name = fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
  return colour.a == 255 ? name : fmt::format("{}{:02x}", name, colour.a);
}

std::optional<Colour> named_colour(std::string_view name) {
  if ((name.size() != 7 && name.size() != 9) || name[0] != '#') return std::nullopt;
  std::uint32_t value = 0;
  const char* end = name.data() + name.size();
  if (std::from_chars(name.data() + 1, end, value, 16).ptr != end) return std::nullopt;
  if (name.size() == 7) value = value << 8 | 255;
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(value >> shift); };
  return Colour{byte(24), byte(16), byte(8), byte(0)};
}

int colour_distance(Colour a, Colour b) {
  return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
}

Map map_of_colours(const Image& image) {
  Map map{.shape = {.dims = 2, .size = {image.width, image.height, 1, 1}}};
  map.cells.reserve(image.pixels.size());
  std::unordered_map<std::uint32_t, std::int32_t> numbers;
  for (const Colour colour : image.pixels) {
    const auto [entry, is_new] = numbers.try_emplace(std::bit_cast<std::uint32_t>(visible(colour)),
                                                     static_cast<std::int32_t>(numbers.size()));
    if (is_new) map.tiles.push_back(colour_name(colour));
    map.cells.push_back(entry->second);
  }
  return map;
}

}  // namespace tilewright

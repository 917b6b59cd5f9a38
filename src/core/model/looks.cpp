// How tiles are drawn, with colours for those that the recipe gives none.
#include <array>
#include <set>

#include "base/random.hpp"
#include "content/colour_names.hpp"
#include "content/voxel_palette.hpp"
#include "model/steps.hpp"

namespace tilewright {
namespace {

constexpr std::array<std::uint32_t, 12> palette{0xe8dcc0, 0x4a6b8a, 0x7fb069, 0xd9734e,
                                                0xe9c46a, 0x5bb0b5, 0x8e6c9e, 0x8a6246,
                                                0xe39aa7, 0x3f7553, 0xa9b4c2, 0xa8404a};

/// Names that say what colour to expect.
constexpr std::array<std::pair<std::string_view, std::uint32_t>, 30> telling_names{{
    {"black", 0x23252b},  {"white", 0xf7f7f4},    {"grey", 0x9a9ea6},   {"gray", 0x9a9ea7},
    {"red", 0xd9483b},    {"orange", 0xee8f35},   {"yellow", 0xf2d04b}, {"green", 0x4fa85a},
    {"blue", 0x3f74d1},   {"purple", 0x8a5bb8},   {"pink", 0xf0a0c0},   {"brown", 0x87583a},
    {"water", 0x4f9bd1},  {"sea", 0x3b7fbd},      {"ocean", 0x2c63a0},  {"river", 0x66b3de},
    {"sand", 0xecd9a0},   {"beach", 0xf2e2b3},    {"grass", 0x86bd5e},  {"land", 0x9bbf6b},
    {"forest", 0x3c7d4e}, {"tree", 0x2f6e45},     {"dirt", 0x9c7350},   {"road", 0xb9a68a},
    {"rock", 0x84807c},   {"mountain", 0x8f867d}, {"stone", 0xaaa8a3},  {"snow", 0xf1f5fa},
    {"lava", 0xe8582a},   {"roof", 0xc25a42},
}};

constexpr Colour opaque(std::uint64_t rgb) {
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
  return {byte(16), byte(8), byte(0), 255};
}

Colour palette_colour(std::size_t index) {
  // Past the list, any colour whose channels keep clear of black and white.
  return opaque(index < palette.size() ? palette[index] : (scramble(index) & 0x7f7f7f) + 0x585858);
}

/// A solid with scores of hues has no form. These are tints of stone and tile, and labels that are
/// close, which tend to be parts of one thing, share one.
Colour masonry_colour(std::size_t index) {
  constexpr std::array<std::uint32_t, 5> tints{0xc3c9a8, 0xeadbbd, 0xe0b890, 0xd9d5cc, 0xd49a7c};
  constexpr std::size_t labels_in_a_tint = 7;
  const auto lighter = static_cast<std::uint32_t>(index * 3 % labels_in_a_tint) * 3;
  return opaque(tints[index / labels_in_a_tint % tints.size()] + lighter * 0x010101);
}

std::optional<Colour> colour_told_by(const Content& content, const std::string& name) {
  const bool is_space = content.grid.shape.dims > 2 &&
                        (name == "air" || name == "empty" || name == "." || name == " ");
  if (is_space || name == content.empty) return Colour{};
  for (const auto& [word, rgb] : telling_names) {
    if (word == name) return opaque(rgb);
  }
  return std::nullopt;
}

Colour default_colour(const Content& content, const std::string& name, std::size_t index) {
  if (const auto told = colour_told_by(content, name)) return *told;
  const bool is_large_model = content.grid.shape.dims > 2 && !content.samples.empty() &&
                              content.samples.front().map.tiles.size() > 2 * palette.size();
  return is_large_model ? masonry_colour(index) : palette_colour(index);
}

Colour material_colour(const Content& content, const std::string& name) {
  if (const auto given = content.materials.find(name); given != content.materials.end()) {
    return given->second;
  }
  if (const auto spelt = named_colour(name)) return *spelt;
  std::set<std::string_view> earlier;
  for (const TileEntry& entry : content.tiles) {
    for (const std::string& material : entry.corners) {
      if (material == name) return default_colour(content, name, earlier.size());
      earlier.insert(material);
    }
  }
  return {};
}

std::optional<Colour> colour_of_name(const Content& content, const std::string& name) {
  const std::size_t index = content.voxel_palette ? content.voxel_palette->index_of(name) : 0;
  return index != 0 ? content.voxel_palette->swatches[index].finish->colour : named_colour(name);
}

Colour mean_colour(const Image& art) {
  std::uint64_t red = 0;
  std::uint64_t green = 0;
  std::uint64_t blue = 0;
  std::uint64_t alpha = 0;
  for (const Colour pixel : art.pixels) {
    red += std::uint64_t{pixel.r} * pixel.a;
    green += std::uint64_t{pixel.g} * pixel.a;
    blue += std::uint64_t{pixel.b} * pixel.a;
    alpha += pixel.a;
  }
  if (alpha == 0) return {};
  const auto mean = [&](std::uint64_t sum) { return static_cast<std::uint8_t>(sum / alpha); };
  return {mean(red), mean(green), mean(blue), 255};
}

/// The tiles of levels as text show their characters, until the recipe gives any of them art.
bool is_lettered(const Content& content) {
  const auto has_art = [](const TileEntry& tile) { return !tile.art.empty(); };
  return content.from_levels && std::ranges::none_of(content.tiles, has_art);
}

}  // namespace

Look look_of(const Content& content, const TileEntry& entry, Image art, std::size_t index) {
  if (entry.name == content.empty) return {};
  std::optional<Colour> colour = entry.colour ? entry.colour : colour_of_name(content, entry.name);
  const bool by_corners = art.empty() && !colour;
  if (!colour) colour = art.empty() ? default_colour(content, entry.name, index) : mean_colour(art);
  Look look{.art = std::move(art), .colour = *colour, .figure = entry.figure};
  if (by_corners && is_lettered(content)) look.letter = entry.name;
  if (by_corners && !entry.corners.empty()) {
    for (const std::string& material : entry.corners) {
      look.corners.push_back(material_colour(content, material));
    }
    look.colour = mean_colour({.pixels = look.corners});
  }
  return look;
}

}  // namespace tilewright
